import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { maxInputBytes } from '@parlour/protocol';
import { codeOf, reasonOf } from '../db/driver.ts';
import type { Logger } from '../system/logger/logger.ts';
import { type ControlName, type ControlParts, controlRequests } from './requests.ts';

interface Parts extends ControlParts {
  readonly logger: Logger;
}

/**
 * Serves subcommands on the socket that locks the embedded database, which only the folder's owner can reach.
 * It speaks HTTP, which tells a stream that was cut short from one that is whole.
 */
export function serveControl(parts: Parts): void {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = request.url?.slice(1) ?? '';
    if (!isControlName(name)) return refuse(response, 404, 'It knows no such request. Is it an older release?');
    if (!(Number(request.headers['content-length']) <= maxInputBytes)) {
      return refuse(response, 413, `A request states its length, which is at most ${maxInputBytes} bytes.`);
    }
    // The parser's message would quote the input, which may hold a password.
    const input = await json(request).catch(() => undefined);
    if (input === undefined) return refuse(response, 400, 'The request is not JSON.');
    try {
      await pipeline(await controlRequests[name](parts, input), response);
    } catch (err) {
      // The operator has interrupted it.
      if (codeOf(err) === 'ERR_STREAM_PREMATURE_CLOSE') return;
      parts.logger.error({ component: 'control', err, command: name }, 'A subcommand failed');
      if (!response.destroyed) refuse(response, 500, reasonOf(err));
    }
  }

  const server = createServer(answer);
  parts.database.acceptCallers?.((socket) => server.emit('connection', socket));
}

function isControlName(name: string): name is ControlName {
  return Object.hasOwn(controlRequests, name);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { connection: 'close' }).end(reason);
}
