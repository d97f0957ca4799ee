import type { CommandName } from '../commands/index.ts';
import type { Opponents } from '../lobby.ts';
import type { Match, MyMatches } from '../match.ts';
import { BotMover } from './bot-mover.ts';
import { CommandError, unanswered } from './command-error.ts';
import type { ConnectionStatus } from './connection.ts';
import { isRefusal, persist, rest } from './persist.ts';
import { SessionClient } from './session-client.ts';
import type { Strategy } from './strategy.ts';
import { systemTimers } from './timers.ts';
import type { CommandInput, CommandOutput } from './types.ts';

export interface BotOptions<Game extends string = string> {
  /** The site's address, which may have a path. */
  readonly url: string | URL;
  /** A bot's token, from its owner's settings. */
  readonly token: string;
  /** A strategy for each game, by the game's id. */
  readonly play: { readonly [Id in Game]: Strategy<Id> };
  /** Whom to play by quick match, again and again. Without it, the bot does not queue. */
  readonly queue?: Opponents;
  /** A table or a room to join. */
  readonly code?: string;
  /** It queues while it plays fewer matches than this. 1 by default. */
  readonly maxMatches?: number;
  /** Stops the bot. Its matches stay as they are, for its next start. */
  readonly signal?: AbortSignal;
  onEnd?(match: Match): void;
  /** Hears of each fault that the bot outlives. They are printed by default. */
  onError?(error: unknown, match?: Match): void;
}

/** Between a match and the queue, or two quick bots would play as fast as the server allows. */
const restMs = 1000;

/** Plays as a bot account until `signal` aborts. Rejects when it cannot go on, as when its token is revoked. */
export async function runBot<Game extends string>(options: BotOptions<Game>): Promise<void> {
  const { play, token, maxMatches = 1 } = options;
  const strategies = new Map(Object.entries(play ?? {}) as [string, Strategy<string>][]);
  if (strategies.size === 0 || [...strategies.values()].some((strategy) => typeof strategy !== 'function'))
    throw new TypeError("`play` needs a function for each game, as in { 'game-id': (view) => move }");
  if (!token) throw new TypeError("`token` is missing: make one under Bots, in an account's settings");
  if (!(maxMatches >= 1)) throw new RangeError('`maxMatches` must be at least 1');
  if (!options.signal?.aborted) await new Bot(options, strategies).run();
}

/** Finds a bot its matches, and keeps track of them across sockets. */
class Bot {
  readonly #client: SessionClient;
  readonly #mover: BotMover;
  /** The matches that it sits in, and that have not ended. */
  readonly #live = new Map<string, Match['status']>();
  readonly #queuedFor = new Set<string>();
  /** False until this socket has heard of every live match. */
  #isCaughtUp = false;
  #rests = 0;
  #codeToJoin: string | undefined;
  #fail: (error: unknown) => void = () => {};

  constructor(
    private readonly options: Omit<BotOptions, 'play'>,
    private readonly strategies: ReadonlyMap<string, Strategy<string>>,
  ) {
    this.#client = new SessionClient({ url: options.url, session: 'player', token: options.token });
    this.#mover = new BotMover(this.#client, systemTimers, (error, match) => this.#report(error, match));
    this.#codeToJoin = options.code;
  }

  run(): Promise<void> {
    const client = this.#client;
    const { signal } = this.options;
    const stop = (): void => client.close();
    signal?.addEventListener('abort', stop);
    client.on('status', (status) => this.#statusChanged(status));
    client.on('match', (match) => this.#inBackground(this.#follow(match), match));
    client.on('myMatches', (mine) => this.#inBackground(this.#watchAll(mine)));
    client.on('matchGone', ({ matchId }) => this.#forget(matchId));
    client.on('dequeued', ({ game }) => {
      this.#queuedFor.delete(game);
      this.#inBackground(this.#rest());
    });
    return new Promise<void>((resolve, reject) => {
      this.#fail = (error: unknown): void => (signal?.aborted ? resolve() : reject(error));
    }).finally(() => {
      signal?.removeEventListener('abort', stop);
      stop();
    });
  }

  #statusChanged(status: ConnectionStatus): void {
    this.#isCaughtUp = false;
    // The client would take its places again at once, before it is known whether a match has begun meanwhile.
    this.#updateQueues();
    if (status === 'open') this.#catchUp().catch(this.#fail);
    else if (status === 'reconnecting') this.#report(new CommandError(unanswered('network')));
    // A closed client refuses every call with the server's reason.
    else if (status === 'closed') this.#client.call('ping', {}).catch(this.#fail);
  }

  /** For each new socket. The server knows where the bot sits, so a restart is no different from a reconnection. */
  async #catchUp(): Promise<void> {
    const { id, kind } = await this.#call('account.get', {});
    if (kind !== 'bot_account') throw new Error("This token is a person's. Make a bot under Bots, in the settings");
    const { rooms } = await this.#call('room.list', { limit: 100 });
    const open = rooms.filter(({ present, endedAt }) => present && endedAt === null);
    for (const { id: roomId } of open) {
      const { members } = await this.#call('room.watch', { roomId });
      // An arena leaves out whoever has run out of time.
      if (members.some(({ player, sittingOut }) => player.id === id && sittingOut))
        this.#inBackground(this.#call('room.sitOut', { roomId, sittingOut: false }));
    }
    await this.#watchAll(await this.#call('match.watchMine', {}));

    const code = this.#codeToJoin;
    this.#codeToJoin = undefined;
    try {
      if (code !== undefined) await this.#join(code);
    } catch (error) {
      // After a restart the code may have lapsed, while its table's rematch goes on.
      if (!this.options.queue && this.#live.size + open.length === 0) throw error;
      this.#report(error);
    }
    this.#isCaughtUp = this.#client.status === 'open';
    this.#updateQueues();
  }

  async #join(code: string): Promise<void> {
    try {
      await this.#call('room.join', { code });
    } catch (error) {
      if (!isRefusal(error, 'room_not_found')) throw error;
      const { game } = await this.#call('match.get', { code });
      if (!this.strategies.has(game)) throw new Error(`The table ${code} plays ${game}, and this bot does not`);
      await this.#call('match.join', { code });
    }
  }

  /** Another program may play other games with the same token, so their matches are left alone. */
  async #watchAll({ matches }: MyMatches): Promise<void> {
    for (const { id, game } of matches) {
      if (this.#live.has(id) || !this.strategies.has(game)) continue;
      await this.#call('match.watch', { matchId: id }).catch((error: unknown) => this.#report(error));
    }
  }

  async #follow(match: Match): Promise<void> {
    const { id, status, seat, forfeits = [] } = match;
    const strategy = this.strategies.get(match.game);
    if (seat === null) return this.#forget(id);
    if (status === 'finished' || status === 'abandoned') return this.#ended(match, seat);
    const isOut = forfeits.some(({ seats }) => seats.includes(seat));
    if (!strategy) {
      // A room may turn to any game, and its people should not wait for the bot's clock.
      if (match.roomId && !isOut) await this.#mover.resign(match);
      return;
    }
    this.#live.set(id, isOut ? 'finished' : status);
    this.#updateQueues();
    await this.#mover.answer(match, strategy);
  }

  async #ended(match: Match, seat: number): Promise<void> {
    const { id: matchId, game, rematchAsked, rematchId } = match;
    if (this.#live.has(matchId)) {
      this.#inBackground(this.#rest());
      this.#forget(matchId);
      this.options.onEnd?.(match);
    }
    const isInvited = rematchId === null && rematchAsked.length > 0 && !rematchAsked.includes(seat);
    if (isInvited && this.strategies.has(game)) await this.#call('match.rematch', { matchId });
  }

  #forget(matchId: string): void {
    this.#live.delete(matchId);
    this.#mover.forget(matchId);
    this.#updateQueues();
  }

  async #rest(): Promise<void> {
    this.#rests++;
    await rest(this.#client, systemTimers, restMs);
    this.#rests--;
    this.#updateQueues();
  }

  /** Joins or leaves each game's queue, so that the bot waits exactly when it has room for a match. */
  #updateQueues(): void {
    const { queue: opponents, maxMatches = 1 } = this.options;
    const playing = [...this.#live.values()].filter((status) => status === 'playing').length;
    const hasRoom = opponents !== undefined && this.#isCaughtUp && playing < maxMatches;
    for (const game of this.strategies.keys()) {
      if (!hasRoom && this.#queuedFor.delete(game)) {
        // If this fails, the place has gone with its socket.
        this.#client.call('queue.leave', { game }).catch(() => {});
      } else if (hasRoom && this.#rests === 0 && !this.#queuedFor.has(game)) {
        this.#queuedFor.add(game);
        const joinIfWanted = async (): Promise<unknown> =>
          this.#queuedFor.has(game) && this.#client.call('queue.join', { game, opponents });
        persist(this.#client, systemTimers, joinIfWanted).catch(this.#fail);
      }
    }
  }

  #call<Name extends CommandName<'player'>>(
    command: Name,
    input: CommandInput<'player', Name>,
  ): Promise<CommandOutput<'player', Name>> {
    return persist(this.#client, systemTimers, () => this.#client.call(command, input));
  }

  #inBackground(work: Promise<unknown>, match?: Match): void {
    work.catch((error: unknown) => {
      if (isRefusal(error, 'forbidden', 'banned', 'disabled')) this.#fail(error);
      else this.#report(error, match);
    });
  }

  #report(error: unknown, match?: Match): void {
    if (this.#client.status !== 'closed') (this.options.onError ?? print)(error, match);
  }
}

function print(error: unknown, match?: Match): void {
  const where = match ? `${match.game} ${match.id}, turn ${match.turn}:` : 'Bot:';
  console.error(
    where,
    error instanceof CommandError ? `${error.message} ${JSON.stringify(error.details ?? {})}` : error,
  );
}
