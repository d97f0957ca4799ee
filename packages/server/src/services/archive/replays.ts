import { hashSeed, type Input, type MatchState, mustAdvance, outcomeOf, unopened, viewOf } from '@parlour/games';
import { type Commands, type Output, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { readEndedSeats } from '../../data/archive.ts';
import { readCheckpoint, readInputs } from '../../data/matches.ts';
import type { Database } from '../../db/database.ts';
import { downloadsPerPlayer } from '../matches/constants.ts';
import { type LiveMatch, type MatchAdvancer, type MatchCache, presentOccupant } from '../matches/match.ts';
import type { Throttle } from '../throttle.ts';

const habitsFrom = { seats: 200, matches: 30, inputs: 5000 };
const maxInputsExported = 500_000;
// Other matches get their turn between pages.
const pageSize = 600;

/** Ended matches, replayed from their logs. A live one is refused, since its log holds its secrets. */
export class Replays {
  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly throttle: Throttle,
  ) {}

  async frames({ matchId, fromTurn, limit }: Asked<'match.frames'>): Answered<'match.frames'> {
    const live = await this.findEnded(matchId);
    if (live instanceof Refusal) return live;
    const frames: Output<Commands['player']['match.frames']>['frames'] = [];
    if (fromTurn > live.state.turn) return { frames };
    // A turn is always below the seq at which it is played, so this checkpoint is not past the first frame.
    for await (const state of this.turnsOf(live, await readCheckpoint(this.database, matchId, fromTurn - 1))) {
      const { turn, at, waitingFor } = state;
      if (turn < fromTurn) continue;
      frames.push({ turn, at, waitingFor, view: viewOf(live.rules, state, null) });
      if (frames.length === limit) break;
    }
    return { frames };
  }

  async habits(playerId: string, game: string): Answered<'profile.habits'> {
    const refusal = await this.throttle.take(downloadsPerPlayer, playerId, 'downloads');
    if (refusal) return refusal;
    const seats = await readEndedSeats(this.database, playerId, habitsFrom.seats);
    const counts: Record<string, number> = {};
    let [matches, inputs] = [0, 0];
    for (const { matchId, seat } of seats.filter((held) => held.game === game)) {
      const live = await this.cache.find(matchId);
      if (!live?.rules.habits || matches === habitsFrom.matches || inputs > habitsFrom.inputs) break;
      const views: unknown[] = [];
      for await (const state of this.turnsOf(live)) views.push(viewOf(live.rules, state, seat));
      for (const [key, count] of Object.entries(live.rules.habits(views, seat)))
        counts[key] = (counts[key] ?? 0) + count;
      matches += Number(views.length > 1);
      inputs += live.state.seq;
    }
    return { matches, counts };
  }

  async export(matchId: string, playerId: string): Answered<'match.export'> {
    const live = await this.findEnded(matchId);
    if (live instanceof Refusal) return live;
    const { state, players, rules } = live;
    if (state.seq >= maxInputsExported) return new Refusal('too_large', { limit: maxInputsExported });
    const refusal = await this.throttle.take(downloadsPerPlayer, playerId, 'downloads');
    if (refusal) return refusal;
    const inputs: Input[] = [];
    for await (const input of this.readLog(matchId, -1)) inputs.push(input);
    return {
      format: 'parlour-replay',
      formatVersion: 1,
      id: matchId,
      seedHash: hashSeed(state.terms.seed),
      terms: state.terms,
      names: state.occupants.map((occupant) => presentOccupant(players, occupant)?.name ?? null),
      inputs,
      outcome: outcomeOf(rules, state),
    };
  }

  private async findEnded(matchId: string): Promise<LiveMatch | Refusal<'match_not_found' | 'match_not_over'>> {
    const live = await this.cache.find(matchId);
    if (!live) return new Refusal('match_not_found');
    if (live.state.endedAt === null) await this.advancer.catchUp(live);
    return live.state.endedAt === null ? new Refusal('match_not_over') : live;
  }

  private async *readLog(matchId: string, afterSeq: number): AsyncGenerator<Input> {
    for (let seq = afterSeq; ; seq += pageSize) {
      const page = await readInputs(this.database, matchId, seq, pageSize);
      yield* page;
      if (page.length < pageSize) return;
    }
  }

  /** The match as each turn after `from` began. */
  private async *turnsOf(live: LiveMatch, from = unopened(live.state.terms)): AsyncGenerator<MatchState> {
    // The bots' moves are in the log, and their memories would be most of the work.
    const withoutBots = { ...live.rules, bot: undefined };
    let state = from;
    for await (const input of this.readLog(live.id, from.seq)) {
      const before = state;
      state = mustAdvance(withoutBots, before, input);
      if (state.game !== null && (before.game === null || state.turn > before.turn)) yield state;
    }
  }
}
