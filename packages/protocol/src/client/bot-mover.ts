import type { Match } from '../match.ts';
import { isRefusal, persist } from './persist.ts';
import type { SessionClient } from './session-client.ts';
import type { Strategy } from './strategy.ts';
import type { Timers } from './timers.ts';

/** Answers a bot's turns. Where its strategy fails, it still moves or resigns, so that nobody waits for the clock. */
export class BotMover {
  /** A match is often heard of twice in one turn. */
  readonly #underWay = new Set<string>();
  /** By match: the last turn in which the strategy was asked. A free move is asked for once in a turn. */
  readonly #askedIn = new Map<string, number>();

  constructor(
    private readonly client: SessionClient,
    private readonly timers: Timers,
    private readonly report: (error: unknown, match: Match) => void,
  ) {}

  /** Does nothing unless the bot has a move to make. */
  async answer(match: Match, strategy: Strategy<string>): Promise<void> {
    const { id, turn, seat } = match;
    if (seat === null || match.status !== 'playing' || match.substitutes?.includes(seat)) return;
    const awaited = match.waitingFor.includes(seat);
    const isFree = match.mayMove?.includes(seat) && this.#askedIn.get(id) !== turn;
    const key = `${id} ${turn} ${awaited}`;
    if (!(awaited || isFree) || this.#underWay.has(key)) return;

    this.#underWay.add(key);
    this.#askedIn.set(id, turn);
    try {
      const legalMoves = (): Promise<readonly unknown[] | null> => this.#legalMoves(match);
      const move = await strategy(match.view, { seat, match, awaited, legalMoves, client: this.client });
      if (move !== null && move !== undefined) await this.#send(match, move);
      else if (awaited) throw new Error('The strategy gave no move');
    } catch (error) {
      if (this.client.status === 'closed') return;
      this.report(error, match);
      if (awaited) await this.#standIn(match);
    } finally {
      this.#underWay.delete(key);
    }
  }

  forget(matchId: string): void {
    this.#askedIn.delete(matchId);
  }

  async resign({ id }: Match): Promise<void> {
    await this.#unlessLate(() => this.client.call('match.resign', { matchId: id }));
  }

  /** A legal move at random. Without a list of them, or if the server refuses that too, only resigning is left. */
  async #standIn(match: Match): Promise<void> {
    try {
      const { turn, moves } = await this.#listMoves(match);
      if (turn !== match.turn || moves?.length === 0) return;
      if (moves) return await this.#send(match, moves[Math.floor(Math.random() * moves.length)]);
    } catch (error) {
      if (!isRefusal(error, 'illegal_move', 'invalid_input', 'too_large')) throw error;
    }
    await this.resign(match);
  }

  async #legalMoves(match: Match): Promise<readonly unknown[] | null> {
    return (await this.#listMoves(match)).moves;
  }

  #listMoves({ id }: Match): Promise<{ turn: number; moves: readonly unknown[] | null }> {
    return persist(this.client, this.timers, () => this.client.call('match.moves', { matchId: id }));
  }

  #send(match: Match, move: unknown): Promise<void> {
    return this.#unlessLate(() => this.client.move(match, move));
  }

  /** The match may go on, or end, while the bot thinks. */
  async #unlessLate(call: () => Promise<unknown>): Promise<void> {
    try {
      await persist(this.client, this.timers, call);
    } catch (error) {
      if (!isRefusal(error, 'stale_turn', 'not_your_turn', 'match_over')) throw error;
    }
  }
}
