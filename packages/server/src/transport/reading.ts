import { isUtf8 } from 'node:buffer';
import { invalidInput, Refusal, type RequestId } from '@parlour/protocol';

const maxIdLength = 64;

/** A request frame as far as it could be read. Where `command` is null, `input` is the Refusal that says why. */
export interface ReadFrame {
  readonly id: RequestId | null;
  readonly command: string | null;
  readonly input: unknown;
}

/** Gives the input in an HTTP body, or a Refusal. */
export function readBody(body: Buffer | undefined): unknown {
  if (!body?.length) return {};
  return isUtf8(body) ? readJson(body) : invalidInput('', 'The body is not UTF-8');
}

export function readFrame(data: Buffer, isBinary: boolean): ReadFrame {
  if (isBinary) return unreadable(null, '', 'Send JSON in text frames, not binary ones');
  const frame = readJson(data);
  if (frame instanceof Refusal) return { id: null, command: null, input: frame };
  if (typeof frame !== 'object' || frame === null || Array.isArray(frame)) {
    return unreadable(null, '', 'Expected an object with id, command and input');
  }
  const { id, command, input = {} } = frame as Record<string, unknown>;
  if (!isRequestId(id)) return unreadable(null, 'id', `Expected a number, or up to ${maxIdLength} characters`);
  if (typeof command !== 'string') return unreadable(id, 'command', 'Expected a string');
  return { id, command, input };
}

function readJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch (error) {
    return invalidInput('', `Malformed JSON: ${(error as SyntaxError).message}`);
  }
}

function isRequestId(id: unknown): id is RequestId {
  return typeof id === 'string' ? id.length <= maxIdLength : Number.isFinite(id);
}

function unreadable(id: RequestId | null, path: string, message: string): ReadFrame {
  return { id, command: null, input: invalidInput(path, message) };
}
