import { openSocket } from '#open-socket';
import type { Input, Output, SessionKind } from '../command.ts';
import type { CommandName, Commands } from '../commands/index.ts';
import type { ErrorBody } from '../errors.ts';
import type { Events } from '../events.ts';
import type { Match } from '../match.ts';
import { CommandError } from './command-error.ts';
import { Connection, type ConnectionStatus } from './connection.ts';
import type { Endpoint } from './endpoint.ts';
import { type CallLimits, PendingCalls } from './pending-calls.ts';
import type { OpenSocket } from './socket.ts';
import { systemTimers, type Timers } from './timers.ts';
import { WatchedMatches } from './watched-matches.ts';

export interface SessionClientOptions<Kind extends SessionKind> extends Endpoint<Kind>, Partial<CallLimits> {
  readonly openSocket?: OpenSocket;
  readonly timers?: Timers;
}

export interface ClientEvents extends Events {
  status: ConnectionStatus;
}

const subscribingCommands = new Set(['match.create', 'match.join', 'match.watch']);

/** A session over a socket that mends itself: it reconnects, watches its matches again and resends what is unanswered. */
export class SessionClient<Kind extends SessionKind = 'player'> {
  readonly #listeners = new Map<string, Set<(data: never) => void>>();
  readonly #connection: Connection;
  readonly #calls: PendingCalls;
  readonly #matches: WatchedMatches;

  constructor(options: SessionClientOptions<Kind>) {
    const { timers = systemTimers, callTimeoutMs = 30_000, maxPendingCalls = 256 } = options;
    this.#connection = new Connection(options, options.openSocket ?? openSocket, timers, {
      opened: (): void => {
        this.#matches.resubscribe();
        this.#calls.resend();
      },
      beat: (): void => this.#matches.subscribeWanted(),
      pushed: (event: string, data: unknown): void =>
        event === 'match' ? this.#matches.receive(data as Match, true) : this.#emit(event, data),
      ended: (reason: ErrorBody): void => this.#calls.end(reason),
      statusChanged: (status: ConnectionStatus): void => this.#emit('status', status),
    });
    this.#calls = new PendingCalls(this.#connection.send, timers, { callTimeoutMs, maxPendingCalls });
    this.#matches = new WatchedMatches(this.#connection.send, (match) => this.#emit('match', match));
  }

  get status(): ConnectionStatus {
    return this.#connection.status;
  }

  /** Waits for the socket if need be. Throws a `CommandError`. */
  call<Name extends CommandName<Kind>>(
    command: Name,
    input: Input<Commands[Kind][Name]>,
  ): Promise<Output<Commands[Kind][Name]>> {
    return new Promise((resolve, reject) => {
      this.#noteUnwatching(command, input);
      this.#calls.add(command, command === 'match.create' ? withRequestId(input) : input, ({ data, error }) => {
        if (error) return reject(new CommandError(error));
        resolve(data as Output<Commands[Kind][Name]>);
        // Once more, since a push that crossed the request looks like a new subscription.
        this.#noteUnwatching(command, input);
        if (isMatch(data)) this.#matches.receive(data, subscribingCommands.has(command));
      });
    });
  }

  /** `match` fires for replies and pushes alike, and never for a lower `seq`. Returns the way to stop listening. */
  on<Name extends keyof ClientEvents>(event: Name, listener: (data: ClientEvents[Name]) => void): () => void {
    const listeners = this.#listeners.get(event) ?? new Set();
    this.#listeners.set(event, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** The server's time, to hold against deadlines. It is the local time until the first ping is answered. */
  serverNow(): number {
    return this.#connection.serverNow();
  }

  /** Checks the socket, or reconnects, at once: for when a device wakes or its network returns. */
  wake(): void {
    this.#connection.wake();
  }

  close(): void {
    this.#connection.close();
  }

  #noteUnwatching(command: string, input: unknown): void {
    if (command === 'match.unwatch') this.#matches.unwatch((input as { matchId: string }).matchId);
  }

  #emit(event: string, data: unknown): void {
    for (const listener of [...(this.#listeners.get(event) ?? [])]) listener(data as never);
  }
}

function isMatch(data: unknown): data is Match {
  return typeof data === 'object' && data !== null && 'seq' in data && 'waitingFor' in data;
}

/** Pages served over plain HTTP have no `crypto.randomUUID`. */
function withRequestId(input: unknown): unknown {
  const { requestId, ...rest } = input as { requestId?: string };
  return { ...rest, requestId: requestId ?? crypto.getRandomValues(new Uint32Array(4)).join('-') };
}
