import { botSight, type Choice, type MatchState, makeRandom, movesOf, RulesFault, shuffle } from '@parlour/engine';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { inBackground } from '../log/log.ts';
import { botPaceMs } from '../matches/constants.ts';
import type { LiveMatch, MatchAdvancer, MatchCache } from '../matches/match.ts';
import type { Thinkers } from './thinkers.ts';
import { botsToMove, movesInTurn } from './turns.ts';

/** The longest that a bot waits for a thread and thinks. Then it plays at random. */
const maxThinkingMs = 10_000;
/** How many random moves are tried when its own is refused. */
const maxFallbacks = 20;

/** One move that a bot owes, and the state in which it began to think. */
interface BotTurn {
  readonly live: LiveMatch;
  readonly seen: MatchState;
  readonly seat: number;
}

function purposeOf({ seen, seat }: BotTurn): string {
  return `bot:${seen.turn}:${seat}:${movesInTurn(seen, seat)}`;
}

/** False once any node has made this move, so that none is made twice. */
function isOwed({ live, seen, seat }: BotTurn, state: MatchState): boolean {
  const canPlay = state.deadline !== null && botsToMove(live.rules, state).includes(seat);
  return state.turn === seen.turn && movesInTurn(state, seat) === movesInTurn(seen, seat) && canPlay;
}

/**
 * Moves the bots that do not answer at once. The node that stores a change moves the bots that it prompts, and
 * the sweep stands in if that node has gone.
 */
export class Bots {
  private readonly underWay = new Map<string, { readonly stop: AbortController; readonly done: Promise<void> }>();
  /** The seats that had no move in a state. They are asked again when the match changes. */
  private readonly passed = new WeakMap<MatchState, number[]>();
  private isClosed = false;

  constructor(
    cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly thinkers: Thinkers,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    advancer.on('commit', (live) => this.wake(live));
    // A bot may have the first move of a new match.
    cache.on('keep', (live) => this.wake(live));
  }

  /** Sets going each bot that has a move to make, unless it is at work already. */
  wake(live: LiveMatch): void {
    const seen = live.state;
    if (this.isClosed || seen.deadline === null) return;
    for (const seat of botsToMove(live.rules, seen)) {
      const turn = { live, seen, seat };
      const key = `${live.id} ${purposeOf(turn)}`;
      if (this.underWay.has(key) || this.passed.get(seen)?.includes(seat)) continue;
      const stop = new AbortController();
      const done = inBackground(this.logger, { match: live.id, seat }, this.take(turn, stop)).then(() => {
        this.underWay.delete(key);
        // What changed while it was thinking may give it a move after all.
        if (live.state !== seen && isOwed(turn, live.state)) this.wake(live);
      });
      this.underWay.set(key, { stop, done });
    }
  }

  /** Resolves when the moves now under way have been made, or given up. */
  async settle(): Promise<void> {
    await Promise.all([...this.underWay.values()].map(({ done }) => done));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const { stop } of this.underWay.values()) stop.abort();
    await this.settle();
  }

  private async take(turn: BotTurn, { signal }: AbortController): Promise<void> {
    const { live, seen, seat } = turn;
    const { at, deadline, seconds } = seen;
    // Only the rules' own timer goes on without a bot, so only that one hurries it.
    const endsAt = seconds === undefined || deadline === null ? Number.POSITIVE_INFINITY : deadline;
    const shownUntil = at + Math.min(this.constants.get(botPaceMs), (endsAt - at) / 2);
    const withinMs = Math.min(maxThinkingMs, 0.8 * Math.max(endsAt - this.clock.now(), 0));
    const [choice] = await Promise.all([this.choose(turn, withinMs, signal), this.waitUntil(shownUntil, signal)]);
    if (signal.aborted) return;

    const isAwaited = seen.waitingFor.includes(seat);
    if (choice && choice !== 'failed' && (await this.play(turn, choice.move))) return;
    // After a change it thinks again. A bot that may move freely and has chosen not to has not failed.
    if (live.state !== seen && choice !== 'failed') return;
    if (choice || isAwaited) {
      const listed = movesOf(live.rules, live.state, seat) ?? [];
      const moves = shuffle(listed, makeRandom(seen.terms.seed, purposeOf(turn))).slice(0, maxFallbacks);
      for (const move of moves) if (await this.play(turn, move)) return;
    }
    this.passed.set(seen, [...(this.passed.get(seen) ?? []), seat]);
    // With a timer, it is normal for a bot to sit out a turn of free text.
    if (isAwaited && seconds === undefined) this.warn(turn, 'A bot has no move that the rules accept');
  }

  private async choose(turn: BotTurn, withinMs: number, closing: AbortSignal): Promise<Choice | 'failed'> {
    const { live, seen, seat } = turn;
    const late = new AbortController();
    const cancel = this.clock.after(withinMs, () => late.abort());
    closing.addEventListener('abort', () => late.abort());
    try {
      // The reply to the move before goes out first.
      await new Promise(setImmediate);
      const sight = botSight(live.rules, seen, seat);
      const asked = { sight, seed: seen.terms.seed, purpose: purposeOf(turn), at: seen.at };
      return await this.thinkers.choose(live.rules, asked, withinMs, late.signal);
    } catch (err) {
      if (!closing.aborted) this.warn(turn, 'A bot could not choose, and plays at random', { err });
      return 'failed';
    } finally {
      cancel();
    }
  }

  /** True if the move is no longer owed, whoever made it. */
  private async play(turn: BotTurn, move: unknown): Promise<boolean> {
    const { live, seat } = turn;
    try {
      const rejection = await this.advancer.change(live, null, (state, at) =>
        isOwed(turn, state) ? { input: { type: 'move', at, seat, turn: state.turn, move } } : null,
      );
      if (rejection && live.state === turn.seen) this.warn(turn, "A bot's move was refused", rejection);
      return rejection === null;
    } catch (err) {
      if (!(err instanceof RulesFault)) throw err;
      this.warn(turn, "A bot's move was refused", { err });
      return false;
    }
  }

  private waitUntil(at: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      if (at <= this.clock.now()) return resolve();
      const cancel = this.clock.after(at - this.clock.now(), resolve);
      signal.addEventListener('abort', () => {
        cancel();
        resolve();
      });
    });
  }

  private warn({ live, seat }: BotTurn, message: string, details?: object): void {
    this.logger.warn({ match: live.id, game: live.rules.id, seat, ...details }, message);
  }
}
