import { decodeText } from '../decode-text.ts';
import { type ConstantValue, findProblem, type ListedConstant, nearestAllowed } from './constant.ts';

const maxProblems = 100;
const maxQuotedLength = 80;
const stringsAndLineBreaks = /("[^"\\]*(?:\\.[^"\\]*)*")(?=\s*(:)|)|\n/g;

interface Preview {
  /** Only what would change, and nothing if there are problems. */
  readonly edits: { name: string; previous: ConstantValue; value: ConstantValue; version: number }[];
  readonly problems: { line: number | null; message: string }[];
}

export function writeFile(constants: readonly ListedConstant[]): string {
  return `${JSON.stringify(Object.fromEntries(constants.map(({ name, value }) => [name, value])), null, 2)}\n`;
}

/** Reads one JSON object of values by name. Null asks for the default, and a constant left out stays as it is. */
export function previewFile(bytes: Uint8Array, constants: readonly ListedConstant[]): Preview {
  const text = decodeText(bytes);
  if (text.trim() === '') return unreadable('The file is empty');
  if (text.includes('\0')) return unreadable('This is not a text file. Export the constants to see the form');
  let values: unknown;
  try {
    values = JSON.parse(text);
  } catch (error) {
    const [cause, position] = (error as SyntaxError).message.split(/(?: in JSON)? at position (\d+)/);
    const line = position === undefined ? null : text.slice(0, Number(position)).split('\n').length;
    return unreadable(`The file is not valid JSON: ${cause}`, line);
  }
  if (!isFlatObject(values)) return unreadable('Expected one flat object, such as {"match.idleSeconds": 600}');
  return compare(text, values, new Map(constants.map((constant) => [constant.name, constant])));
}

function unreadable(message: string, line: number | null = null): Preview {
  return { edits: [], problems: [{ line, message }] };
}

function isFlatObject(json: unknown): json is Record<string, unknown> {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) return false;
  return Object.values(json).every((value) => value === null || typeof value !== 'object');
}

/** Parsing forgets the lines, and all but the last of a repeated name. */
function* namesIn(text: string): Generator<{ name: string; line: number }> {
  let line = 1;
  for (const [, quoted, colon] of text.matchAll(stringsAndLineBreaks)) {
    if (quoted === undefined) line += 1;
    else if (colon) yield { name: JSON.parse(quoted) as string, line };
  }
}

function compare(text: string, values: Record<string, unknown>, known: ReadonlyMap<string, ListedConstant>): Preview {
  const { edits, problems }: Preview = { edits: [], problems: [] };
  const seen = new Set<string>();
  for (const { name, line } of namesIn(text)) {
    if (problems.length === maxProblems) break;
    const constant = known.get(name);
    const given = values[name];
    const problem = findProblem(constant, name.slice(0, maxQuotedLength), given);
    if (problem)
      problems.push({ line, message: constant ? `${problem.message}, not ${quote(given)}` : problem.message });
    else if (seen.has(name)) problems.push({ line, message: `${name} is given twice` });
    else if (constant) {
      const value = nearestAllowed(constant, given);
      if (value !== constant.value) edits.push({ name, previous: constant.value, value, version: constant.version });
    }
    seen.add(name);
  }
  return { edits: problems.length > 0 ? [] : edits, problems };
}

function quote(value: unknown): string {
  return typeof value === 'string' ? `the text "${value.slice(0, maxQuotedLength)}"` : String(value);
}
