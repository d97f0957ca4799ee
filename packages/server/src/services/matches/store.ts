import { EventEmitter } from 'node:events';
import {
  type Catalogue,
  forfeitOf,
  type Input,
  type InputOf,
  isAnsweredAtOnce,
  isRejection,
  type MatchState,
  mustAdvance,
  personOf,
  type Rejection,
  type Rules,
  readNotices,
  seatOf,
  type Terms,
  unopened,
  type Viewer,
} from '@parlour/engine';
import type { Push } from '@parlour/protocol';
import type { Peer } from '../../call.ts';
import type { MatchBatches } from '../../data/match-batches.ts';
import { hasMoved, holdsMove, readCheckpoint, readMatch } from '../../data/matches.ts';
import { readPlayers } from '../../data/players.ts';
import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import type { Effects, RaisedNotice, Views } from '../../db/schema/index.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Replies } from '../bots/replies.ts';
import type { LogStore } from '../log/log.ts';
import type { Rater } from '../ratings/rater.ts';
import type { Mask } from '../words/mask.ts';
import { type LiveMatch, type Proposal, playersIn, present } from './match.ts';
import { GameUnavailable, readOutline } from './missing-rules.ts';
import { makeEffects, makeRows } from './records.ts';
import { reseat } from './reseat.ts';

// A node that is further behind than this pushes where the match stands, not each step on the way.
const maxStepsPushed = 64;
/** In seats, and in sockets on this node. */
const smallTable = 20;
const burstMs = 25;

/** A person's free move with no requestId, after others in the turn that it was sent for. */
function mayBeRepeat(match: MatchState, { seat, requestId, sentFor }: InputOf<'move'>): boolean {
  const mayHaveMoved = sentFor !== undefined || match.thisTurn?.[seat] !== undefined;
  return requestId === undefined && mayHaveMoved && personOf(match, seat) !== null;
}

/** A match as a log: how it is loaded, folded, stored and shown. It emits `notice` for each that it has stored. */
export class MatchStore
  extends EventEmitter<{ notice: [playerId: string] }>
  implements LogStore<LiveMatch, Proposal, Rejection>
{
  readonly name = 'match';

  constructor(
    private readonly database: Database,
    private readonly batches: MatchBatches,
    private readonly games: Catalogue,
    private readonly rater: Rater,
    private readonly replies: Replies,
    private readonly clock: Clock,
    private readonly maskName: Mask,
    private readonly logger: Logger,
  ) {
    super();
  }

  async load(id: string): Promise<LiveMatch | undefined> {
    const [stored, checkpoint] = await Promise.all([readMatch(this.database, id), readCheckpoint(this.database, id)]);
    if (!stored) return undefined;
    const maskName = stored.wordFilter ? this.maskName : undefined;
    try {
      return { ...(await this.fold(stored, checkpoint)), maskName };
    } catch (error) {
      if (error instanceof DatabaseUnavailable || stored.status !== 'abandoned') throw error;
      // An abort is the way out of a match whose rules are missing or fail, so its players must be able to see it.
      const outline = await readOutline(this.database, stored);
      if (!outline.state.abandoned) throw error;
      return { ...outline, maskName };
    }
  }

  private async fold(stored: Views['matches.matches'], checkpoint: MatchState | undefined): Promise<LiveMatch> {
    const terms = stored.terms as Terms;
    const rules = this.games.find(terms.game, terms.version);
    if (!rules) throw new GameUnavailable(terms);
    const { id, code, codeHoldMs, listed } = stored;
    const state = checkpoint ?? unopened(terms);
    const live: LiveMatch = {
      id,
      code,
      codeHoldMs,
      listed,
      roomId: stored.roomId ?? undefined,
      rules,
      players: new Map(),
      state,
      usedAt: 0,
    };
    live.state = (await this.readTail(live))?.at(-1) ?? state;
    if (stored.endedAt !== null) await reseat(this.database, live, stored.occupants);
    return live;
  }

  /** Also loads the players who appear in those states. */
  async readTail(live: LiveMatch): Promise<MatchState[] | null> {
    if (live.isOutline) return [];
    const start = live.state;
    // The last input in hand is read again, to see that the database still has it.
    const tail = await this.batches.readTail({ matchId: live.id, afterSeq: start.seq - 1 });
    if (start.seq >= 0 && tail.shift()?.at !== start.at) return null;
    const blankedAt = lastBlank(start, tail);
    const states = blankedAt === null ? foldTail(live.rules, start, tail) : [await this.foldAgain(live, blankedAt)];
    const seated = new Set([start, ...states].flatMap(({ occupants }) => playersIn(occupants)));
    const renamed = tail.some(({ type }) => type === 'rename');
    const unknown = [...seated].filter((id) => renamed || !live.players.has(id));
    for (const [id, player] of await readPlayers(this.database, unknown)) live.players.set(id, player);
    return states;
  }

  /** Moves were blanked at `blankedAt`, so the state in hand is of no use. A checkpoint that is read after that is. */
  private async foldAgain(live: LiveMatch, blankedAt: number): Promise<MatchState> {
    const start = (await readCheckpoint(this.database, live.id)) ?? unopened(live.state.terms);
    const tail = await this.batches.readTail({ matchId: live.id, afterSeq: start.seq });
    const latest = lastBlank(start, tail) ?? blankedAt;
    if (latest > blankedAt) return this.foldAgain(live, latest);
    const state = foldTail(live.rules, start, tail).at(-1) ?? start;
    // A seat of an ended match may have passed to an account, which the log does not say.
    return live.state.endedAt === null ? state : { ...state, occupants: live.state.occupants };
  }

  async append(live: LiveMatch, proposal: Proposal): Promise<MatchState | Rejection | null> {
    const before = live.state;
    const { input } = proposal;
    const submitted = this.replies.submit(live, input);
    const steps = submitted instanceof Promise ? await submitted : submitted;
    if (isRejection(steps)) return steps;
    if (input.type === 'move' && mayBeRepeat(before, input) && (await holdsMove(this.database, live.id, input)))
      return { rejected: 'repeated' };
    const after = steps.at(-1)?.match ?? before;
    const own = makeEffects(live.rules, before, after, steps);
    if (own?.ending) Object.assign(own.ending, await this.rank(live, after));
    const notices = this.raiseNotices(live, before, after);
    const more = notices.length > 0 ? { ...proposal.effects, notices } : proposal.effects;
    const effects = more ? { ...own, ...more } : own;
    if (await this.batches.append({ matchId: live.id, rows: makeRows(live.id, steps), effects })) {
      for (const { playerId } of notices) this.emit('notice', playerId);
      return after;
    }
    // A unique index refuses a requestId that the seat has used, so a new one costs no read.
    const isRepeat = input.type === 'move' && input.requestId && (await holdsMove(this.database, live.id, input));
    return isRepeat ? { rejected: 'repeated' } : null;
  }

  /** The notices for those who could be mailed. A fault here costs only the mail, and the match goes on. */
  private raiseNotices({ id, rules, players }: LiveMatch, before: MatchState, after: MatchState): RaisedNotice[] {
    try {
      return readNotices(rules, before, after).flatMap(({ seat, key, values = {} }) => {
        const playerId = forfeitOf(after, seat) ? null : personOf(after, seat);
        if (playerId === null || players.get(playerId)?.kind !== 'account') return [];
        return { playerId, turn: after.turn, at: this.clock.now(), message: JSON.stringify({ key, values }) };
      });
    } catch (err) {
      this.logger.warn({ err, match: id, game: rules.id }, "A game's notices could not be read");
      return [];
    }
  }

  /** What an ending does to ratings and high scores. */
  private async rank({ id, rules }: LiveMatch, ended: MatchState): Promise<Partial<Effects['ending']>> {
    const { terms, result, occupants, at } = ended;
    if (!result) return {};
    // A game that can seat several has a ladder of ratings, on which a lone player's score has no place.
    if (rules.unranked || (occupants.length === 1 && rules.seats.max > 1)) return { unscored: true };
    const playerIds = playersIn(occupants);
    if (!terms.rated || (await this.wasMissed(id, ended))) return {};
    return { ratings: await this.rater.rate(terms.game, playerIds, result.ranks, at) };
  }

  /** Whether time ran out on a seat that never moved. Its player may never have seen the game, so no rating changes. */
  private async wasMissed(matchId: string, { forfeits }: MatchState): Promise<boolean> {
    const late = forfeits.flatMap(({ seats, reason }) => (reason === 'timeout' || reason === 'idle' ? seats : []));
    return (await Promise.all(late.map((seat) => hasMoved(this.database, matchId, seat)))).includes(false);
  }

  viewerOf({ state }: LiveMatch, playerId: string): Viewer {
    return seatOf(state, playerId);
  }

  pushFor(live: LiveMatch, seat: Viewer): Push {
    return { event: 'match', data: present(live, seat, this.clock.now()) };
  }

  /** Fifty players who answer together would otherwise cost fifty views and pushes each. */
  pushGapMs({ state }: LiveMatch, peerCount: number): number {
    return peerCount > smallTable && state.endedAt === null ? burstMs : 0;
  }

  /** A socket that takes whole matches was promised each one, and a few players should not wait for their audience. */
  mayMerge({ state }: LiveMatch, peer: Peer, playerId: string): boolean {
    return peer.takesChanges && (state.occupants.length > smallTable || seatOf(state, playerId) === null);
  }
}

/** The states on the way through a tail that are worth showing, and always the last. */
function foldTail(rules: Rules, start: MatchState, tail: readonly Input[]): MatchState[] {
  const states: MatchState[] = [];
  let state = start;
  for (const [index, input] of tail.entries()) {
    state = mustAdvance(rules, state, input);
    // A bot's answer is stored with the move that prompts it, and shown with it too.
    const isShown = tail.length <= maxStepsPushed && !isAnsweredAtOnce(rules, state, tail[index + 1]);
    if (isShown || index === tail.length - 1) states.push(state);
  }
  return states;
}

/** The place of the last `blank` input in a tail. */
function lastBlank(start: MatchState, tail: readonly Input[]): number | null {
  const index = tail.findLastIndex(({ type }) => type === 'blank');
  return index === -1 ? null : start.seq + 1 + index;
}
