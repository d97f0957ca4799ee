import { openSocket } from '#open-socket';
import type { Chat } from '../chat.ts';
import type { SessionKind } from '../command.ts';
import type { CommandName } from '../commands/index.ts';
import type { ErrorBody } from '../errors.ts';
import type { Events } from '../events.ts';
import type { Match } from '../match.ts';
import type { Send } from './channel.ts';
import { CommandError } from './command-error.ts';
import { Connection, type ConnectionStatus } from './connection.ts';
import type { Endpoint } from './endpoint.ts';
import type { MoveIn } from './games.ts';
import { type CallLimits, PendingCalls } from './pending-calls.ts';
import type { OpenSocket } from './socket.ts';
import { Subscriptions } from './subscriptions.ts';
import { systemTimers, type Timers } from './timers.ts';
import type { CommandInput, CommandOutput } from './types.ts';

export interface SessionClientOptions<Kind extends SessionKind> extends Endpoint<Kind>, Partial<CallLimits> {
  /** @internal */
  readonly openSocket?: OpenSocket;
  /** @internal */
  readonly timers?: Timers;
}

/** These get a `requestId`, so that sending one again is harmless. */
const creatingCommands = new Set(['match.create', 'room.create', 'room.play', 'room.addBot', 'chat.send']);

export interface ClientEvents extends Omit<Events, 'change'> {
  status: ConnectionStatus;
  /** A watched chat, whole: once it has been read, after each change, and after a reconnection. */
  chat: Chat;
  /** The server no longer has a watched match: it was deleted for its age, or an older backup was restored. */
  matchGone: { matchId: string };
}

/** A session over a socket that mends itself: it reconnects, subscribes again and resends what is unanswered. */
export class SessionClient<Kind extends SessionKind = 'player'> {
  readonly #listeners = new Map<string, Set<(data: never) => void>>();
  readonly #connection: Connection;
  readonly #calls: PendingCalls;
  readonly #subscriptions: Subscriptions;

  constructor(options: SessionClientOptions<Kind>) {
    const { timers = systemTimers, callTimeoutMs = 30_000, maxPendingCalls = 256 } = options;
    this.#connection = new Connection(options, options.openSocket ?? openSocket, timers, {
      opened: (): void => {
        this.#subscriptions.resubscribe();
        this.#calls.resend();
      },
      beat: (): void => this.#subscriptions.subscribeWanted(),
      pushed: (event: string, data: unknown): void => this.#subscriptions.pushed(event, data),
      ended: (reason: ErrorBody): void => this.#calls.end(reason),
      statusChanged: (status: ConnectionStatus): void => this.#emit('status', status),
    });
    this.#calls = new PendingCalls(this.#sendUnlessSpent, timers, { callTimeoutMs, maxPendingCalls });
    this.#subscriptions = new Subscriptions(this.#connection.send, (event, data) => this.#emit(event, data));
  }

  get status(): ConnectionStatus {
    return this.#connection.status;
  }

  /** Waits for the socket if need be. Throws a `CommandError`. */
  call<Name extends CommandName<Kind>>(
    command: Name,
    input: CommandInput<Kind, Name>,
  ): Promise<CommandOutput<Kind, Name>> {
    return new Promise((resolve, reject) => {
      const answered = this.#subscriptions.called(command, input);
      this.#calls.add(command, creatingCommands.has(command) ? withRequestId(input) : input, (reply) => {
        if (reply.error) reject(new CommandError(reply.error));
        else resolve(reply.data as CommandOutput<Kind, Name>);
        answered(reply);
      });
    });
  }

  /** Sends `match.move` for this turn of the match. After `isGame`, only a move of that game compiles. */
  move<Game extends string>(
    this: SessionClient,
    { id, turn }: Pick<Match, 'id' | 'turn'> & { game: Game },
    move: MoveIn<Game>,
  ): Promise<Match> {
    return this.call('match.move', { matchId: id, turn, move });
  }

  /** `match`, `room` and `lobby` fire for replies too. A `seq` falls only after a restore. Returns the way to stop. */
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

  readonly #sendUnlessSpent: Send = (command, input, onReply) => {
    if (this.#subscriptions.isSpent(command, input)) onReply({ data: { since: this.serverNow(), botOfferAt: null } });
    else this.#connection.send(command, input, onReply);
  };

  #emit(event: string, data: unknown): void {
    for (const listener of [...(this.#listeners.get(event) ?? [])]) listener(data as never);
  }
}

/** Pages served over plain HTTP have no `crypto.randomUUID`. */
function withRequestId(input: unknown): unknown {
  const { requestId, ...rest } = input as { requestId?: string };
  return { ...rest, requestId: requestId ?? crypto.getRandomValues(new Uint32Array(4)).join('-') };
}
