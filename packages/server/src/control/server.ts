import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { commands, maxInputBytes } from '@parlour/protocol';
import { codeOf, reasonOf } from '../db/driver.ts';
import type { OpenDatabase } from '../db/open.ts';
import type { Administrators } from '../services/administrators/administrators.ts';
import type { SecondFactors } from '../services/administrators/factors.ts';
import type { Logger } from '../system/logger/logger.ts';

/** The terminal holds addresses and passwords to the same rules as the admin site. */
export const credentials = commands.admin['administrators.resetPassword'].input;

const controlNames = ['admin', 'reset-factor', 'backup'] as const;
export type ControlName = (typeof controlNames)[number];
export type RescueName = Exclude<ControlName, 'backup'>;

interface Rescuers {
  readonly administrators: Administrators;
  readonly factors: SecondFactors;
}

/** What `parlour admin` does, in the running server or in its own process. Gives the outcome. */
export function rescue({ administrators, factors }: Rescuers, name: RescueName, input: unknown): Promise<string> {
  if (name === 'admin') return administrators.rescue(credentials.parse(input));
  return factors.rescue(credentials.pick({ email: true }).parse(input).email);
}

/**
 * Serves subcommands on the socket that locks the embedded database, which only the folder's owner can reach.
 * It speaks HTTP, so that a client can tell when an answer was cut short.
 */
export class ControlServer {
  constructor(
    private readonly database: OpenDatabase,
    private readonly rescuers: Rescuers,
    private readonly logger: Logger,
  ) {}

  listen(): void {
    const server = createServer((request, response) => this.answer(request, response));
    this.database.onConnection = (socket): boolean => server.emit('connection', socket);
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = controlNames.find((each) => request.url === `/${each}`);
    if (!name) return refuse(response, 404, 'It knows no such request. Is it an older release?');
    if (!(Number(request.headers['content-length']) <= maxInputBytes)) {
      return refuse(response, 413, `A request states its length, which is at most ${maxInputBytes} bytes.`);
    }
    // The parser's message would quote the input, which may hold a password.
    const input = await json(request).catch(() => undefined);
    if (input === undefined) return refuse(response, 400, 'The request is not JSON.');
    try {
      await pipeline(await this.run(name, input), response);
    } catch (err) {
      // The operator has interrupted it.
      if (codeOf(err) === 'ERR_STREAM_PREMATURE_CLOSE') return;
      this.logger.error({ component: 'control', err, command: name }, 'A subcommand failed');
      if (!response.destroyed) refuse(response, 500, reasonOf(err));
    }
  }

  /** The answer is a stream, so that it may be of any size. */
  private async run(name: ControlName, input: unknown): Promise<Readable> {
    if (name !== 'backup') return Readable.from(await rescue(this.rescuers, name, input));
    return Readable.from(this.database.dump());
  }
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { connection: 'close' }).end(reason);
}
