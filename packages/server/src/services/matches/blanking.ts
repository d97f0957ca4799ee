import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  blankMove,
  type Input,
  type MatchState,
  makeCheckpoint,
  mustAdvance,
  type Rules,
  unopened,
} from '@parlour/engine';
import { invalidInput, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { readInputs, readSeatsUnder } from '../../data/matches.ts';
import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { LiveMatch, MatchAdvancer, MatchCache } from './match.ts';
import { findMatch, GameUnavailable } from './missing-rules.ts';
import { checkpointInterval } from './records.ts';

const inputsPerStep = 100;
/** Earlier ones only speed up a replay, and all would have to be held in memory and stored at once. */
const checkpointsRebuilt = 5;

/** Blanked moves, by their place in the log. */
type Blanks = ReadonlyMap<number, unknown>;

/** A seat's moves: all, those of one turn, or the one at `seq`. */
type Moves = Asked<'matches.blank'> & { readonly turn?: number };

/** Takes what people wrote or drew out of a match's log, and out of all that was folded from it. */
export class Blanking {
  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly logger: Logger,
  ) {}

  /** The caller decides who may ask. */
  async blank(moves: Moves): Answered<'matches.blank'> {
    const { matchId, seat } = moves;
    const live = await findMatch(this.cache, matchId);
    if (live instanceof Refusal) return live;
    if (live.isOutline) return new GameUnavailable(live.state.terms).refusal;
    if (!live.rules.blank) return new Refusal('cannot_blank', { reason: 'no_blank' });
    for (;;) {
      await this.cache.refresh(live);
      const { seq: known, occupants } = live.state;
      if (seat >= occupants.length) return invalidInput('seat', `The last seat is ${occupants.length - 1}`);
      const blanks = await this.findBlanks(live, moves);
      if (blanks === null) return invalidInput('seq', `Seat ${seat} has no move there`);
      const outcome = blanks.size === 0 ? 'done' : await this.rewrite(live, blanks, known);
      if (outcome === 'changes_result') return new Refusal('cannot_blank', { reason: outcome });
      if (outcome === 'overtaken') continue;
      await this.cache.refresh(live);
      this.advancer.hint(live);
      return { blanked: blanks.size };
    }
  }

  /** Blanks an erased player's moves in all their matches under some rules. False if one failed, and should be tried again. */
  async erase(playerId: string, rules: string): Promise<boolean> {
    let isDone = true;
    for (const { matchId: match, seat } of await readSeatsUnder(this.database, playerId, rules)) {
      try {
        const answer = await this.blank({ matchId: match, seat });
        if (!(answer instanceof Refusal)) continue;
        if (answer.details?.reason === 'no_blank') break;
        this.logger.warn({ match, seat, code: answer.code, ...answer.details }, "An erased player's moves were kept");
      } catch (err) {
        if (err instanceof DatabaseUnavailable) throw err;
        this.logger.error({ err, match, seat }, "An erased player's moves could not be blanked yet");
        isDone = false;
      }
    }
    return isDone;
  }

  /** Leaves out the moves that are blank already. Null if `onlySeq` is not a move of that seat. */
  private async findBlanks({ id, rules }: LiveMatch, { seat, turn, seq: onlySeq }: Moves): Promise<Blanks | null> {
    const blanks = new Map<number, unknown>();
    for await (const [seq, input] of this.readLog(id, (onlySeq ?? 0) - 1)) {
      const isOwn = input.type === 'move' && input.seat === seat && input.turn === (turn ?? input.turn);
      if (isOwn) {
        const blanked = blankMove(rules, input.move);
        if (!isDeepStrictEqual(blanked, input.move)) blanks.set(seq, blanked);
      }
      if (seq === onlySeq) return isOwn ? blanks : null;
    }
    return onlySeq === undefined ? blanks : null;
  }

  /**
   * Folds the log as it is and as it would be, side by side, and stores the blanks if the two never part.
   * It is overtaken by another blanking since `knownSeq`, which may have changed moves that were read before it.
   */
  private async rewrite(
    { id: matchId, rules, state: { terms } }: LiveMatch,
    blanks: Blanks,
    knownSeq: number,
  ): Promise<'done' | 'changes_result' | 'overtaken'> {
    let stored = unopened(terms);
    let blanked = stored;
    let isChanged = false;
    let rebuilt: MatchState[] = [];
    // A live match may move on meanwhile. Then only its new inputs are folded, before the next try.
    for (;;) {
      for await (const [seq, input] of this.readLog(matchId, stored.seq)) {
        if (input.type === 'blank' && seq > knownSeq) return 'overtaken';
        isChanged ||= blanks.has(seq);
        stored = mustAdvance(rules, stored, input);
        const replaced = input.type === 'move' && blanks.has(seq) ? { ...input, move: blanks.get(seq) } : input;
        const next = isChanged ? advanceAlike(rules, blanked, replaced, stored) : stored;
        if (!next) return 'changes_result';
        blanked = next;
        if (isChanged && seq % checkpointInterval === 0) rebuilt = [...rebuilt, blanked].slice(-checkpointsRebuilt);
      }
      const change = { moves: Object.fromEntries(blanks), checkpoints: rebuilt.map(makeCheckpoint) };
      if (await this.database.call('matches.blank', { matchId, seq: stored.seq, ...change })) return 'done';
      // The database has gone back to an earlier state.
      if ((await readInputs(this.database, matchId, stored.seq, 1)).length === 0) return 'overtaken';
    }
  }

  /** A few inputs in each turn of the event loop, with their places. */
  private async *readLog(matchId: string, afterSeq: number): AsyncGenerator<[number, Input]> {
    for (let seq = afterSeq; ; await setImmediate()) {
      const page = await readInputs(this.database, matchId, seq, inputsPerStep);
      for (const input of page) yield [++seq, input];
      if (page.length < inputsPerStep) return;
    }
  }
}

/** The match after an input, if it then stands as `expected` does in all but the game's own state. */
function advanceAlike(rules: Rules, match: MatchState, input: Input, expected: MatchState): MatchState | null {
  const standing = ({ game, botMemories: _, ...rest }: MatchState): unknown => [rest, rules.status(game)];
  try {
    const next = mustAdvance(rules, match, input);
    return isDeepStrictEqual(standing(next), standing(expected)) ? next : null;
  } catch {
    // The rules refuse the blanked move, or one that follows it.
    return null;
  }
}
