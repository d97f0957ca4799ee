import { type Input, isRejection, type MatchState, playerOf, type Rejection, type Step, submit } from '@parlour/games';
import { DatabaseUnavailable, type Effects, type MatchesData } from '../../data/matches.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Rater } from '../ratings/index.ts';
import type { MatchCache } from './cache.ts';
import { KeyedQueue } from './keyed-queue.ts';
import type { LiveMatch } from './live-match.ts';
import { makeEffects, makeRows } from './records.ts';
import type { Timekeeper } from './timekeeper.ts';

export interface Proposal {
  readonly input: Input;
  /** More to store in the same transaction. */
  readonly effects?: Effects;
}

/**
 * Says what to add to a match as it stands: an input, a rejection, or null if there is nothing to do. It runs again
 * whenever the match turns out to have moved on.
 */
export type Decide = (state: MatchState, at: number) => Proposal | Rejection | null;

interface AdvancerParts {
  readonly data: MatchesData;
  readonly cache: MatchCache;
  readonly clock: Clock;
  readonly bus: Bus;
  readonly timekeeper: Timekeeper;
  readonly rater: Rater;
}

const maxQueued = 256;

export function matchTopic(matchId: string): string {
  return `match:${matchId}`;
}

/** The one path by which a stored match changes: decide, commit, and only then tell. */
export class Advancer {
  readonly #data: MatchesData;
  readonly #cache: MatchCache;
  readonly #clock: Clock;
  readonly #bus: Bus;
  readonly #timekeeper: Timekeeper;
  readonly #rater: Rater;
  // One append in flight per match, or input n + 1 could land on another node's n.
  readonly #queue = new KeyedQueue();

  constructor({ data, cache, clock, bus, timekeeper, rater }: AdvancerParts) {
    this.#rater = rater;
    this.#timekeeper = timekeeper;
    this.#data = data;
    this.#cache = cache;
    this.#clock = clock;
    this.#bus = bus;
  }

  /** Resolves to null once the change is committed, or was not needed. */
  change(live: LiveMatch, origin: object | null, decide: Decide): Promise<Rejection | null> {
    if (this.#queue.depth(live.id) >= maxQueued) throw new DatabaseUnavailable(`Match ${live.id} is too far behind`);
    return this.#queue.run(live.id, () => this.#change(live, origin, decide));
  }

  /** Reads the match on, and stores what time has done to it. */
  async settle(live: LiveMatch): Promise<void> {
    await this.#cache.refresh(live);
    if (this.#timekeeper.due(live.state, this.#clock.now())) await this.change(live, null, () => null);
  }

  /** Tells the other nodes how far the match has come. */
  hint(live: LiveMatch): void {
    this.#bus.publish(matchTopic(live.id), String(live.state.seq));
  }

  async #change(live: LiveMatch, origin: object | null, decide: Decide): Promise<Rejection | null> {
    let tailRead = false;
    let replyLost = false;
    for (;;) {
      const now = this.#clock.now();
      const confirming = this.#timekeeper.confirm(live.state, now);
      if (confirming) await confirming;
      const before = live.state;
      const at = Math.max(now, before.at);
      const due = this.#timekeeper.due(before, at);
      const proposal = due ? { input: due } : decide(before, at);
      const steps = proposal === null || isRejection(proposal) ? proposal : submit(live.rules, before, proposal.input);

      if (Array.isArray(steps)) {
        try {
          if (await this.#commit(live, before, steps, (proposal as Proposal).effects, due ? null : origin)) {
            if (!due) return null;
            continue;
          }
        } catch (error) {
          // The append may have landed. The tail says whether it did.
          if (replyLost || !(error instanceof DatabaseUnavailable)) throw error;
          replyLost = true;
        }
      } else if (tailRead) {
        return steps;
      }
      // Either another node got there first, or this would be an answer from a cache that may be behind.
      await this.#cache.refresh(live);
      if (replyLost) this.hint(live);
      tailRead = true;
    }
  }

  async #commit(
    live: LiveMatch,
    before: MatchState,
    steps: readonly Step[],
    more: Effects | undefined,
    origin: object | null,
  ): Promise<boolean> {
    const after = steps.at(-1)?.match ?? before;
    const effects = makeEffects(before, after, steps);
    if (effects?.ending && after.terms.rated && after.result) {
      const players = after.occupants.flatMap((occupant) => playerOf(occupant) ?? []);
      effects.ending.ratings = await this.#rater.changes(after.terms.game, players, after.result.ranks, after.at);
    }
    const append = {
      matchId: live.id,
      rows: makeRows(live.id, steps),
      effects: more ? { ...effects, ...more } : effects,
    };
    if (!(await this.#data.append(append))) return false;
    this.#cache.adopt(live, after, origin);
    this.hint(live);
    return true;
  }
}
