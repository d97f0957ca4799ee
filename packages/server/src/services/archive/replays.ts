import {
  hashSeed,
  type Input,
  type MatchState,
  mustAdvance,
  outcomeOf,
  replayViewOf,
  unopened,
  viewOf,
} from '@parlour/engine';
import { type Commands, type Output, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import type { PlayerCall } from '../../data/accounts.ts';
import { readCheckpointBefore, readEndedSeats } from '../../data/archive.ts';
import { readInputs } from '../../data/matches.ts';
import type { Database } from '../../db/database.ts';
import { type LongReads, type Pay, type ReaderCall, readerOf } from '../long-reads.ts';
import { downloadsPerPlayer } from '../matches/constants.ts';
import { type LiveMatch, type MatchAdvancer, type MatchCache, presentOccupant } from '../matches/match.ts';
import { findMatch, GameUnavailable } from '../matches/missing-rules.ts';
import { checkpointInterval } from '../matches/records.ts';
import type { Throttle } from '../throttle.ts';

const habitsFrom = { seats: 200, matches: 30, inputs: 5000 };
const maxInputsExported = 500_000;
const rowsPerStep = 1500;
/** Playing an input again takes about as long as reading this many rows. */
const replayCost = 10;
/** Any of a heavy game's inputs may be a tick, and other commands wait for a whole step. */
const heavyInputsPerStep = 25;

/** Ended matches, replayed from their logs. A live one is refused, since its log holds its secrets. */
export class Replays {
  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly throttle: Throttle,
    private readonly reads: LongReads,
  ) {}

  frames(asked: Asked<'match.frames'>, call: ReaderCall): Answered<'match.frames'> {
    return this.reads.run(call, (pay) => this.readFrames(asked, pay));
  }

  habits(game: string, call: PlayerCall): Answered<'profile.habits'> {
    return this.reads.run(call, (pay) => this.countHabits(call.identity.playerId, game, pay));
  }

  export(matchId: string, call: ReaderCall): Answered<'match.export'> {
    return this.reads.run(call, (pay) => this.readReplay(matchId, readerOf(call), pay));
  }

  private async readFrames({ matchId, fromTurn, limit }: Asked<'match.frames'>, pay: Pay): Answered<'match.frames'> {
    const live = await this.findEnded(matchId, pay);
    if (live instanceof Refusal) return live;
    const frames: Output<Commands['player']['match.frames']>['frames'] = [];
    if (fromTurn > live.state.turn) return { frames };
    // Each later turn takes at least one input, so the first frame comes no later than this.
    const latestSeq = live.state.seq - (live.state.turn - fromTurn);
    const checkpoint = await readCheckpointBefore(this.database, matchId, fromTurn, latestSeq);
    for await (const state of this.turnsOf(live, pay, checkpoint)) {
      const { turn, at, waitingFor } = state;
      if (turn < fromTurn) continue;
      frames.push({ turn, at, waitingFor, view: replayViewOf(live.rules, state) });
      if (frames.length === limit) break;
    }
    // A game may end without a new turn, and its replay must still reach the end.
    const last = frames.at(-1);
    if (last?.turn === live.state.turn && live.state.result?.reason === 'played')
      last.view = replayViewOf(live.rules, live.state);
    return { frames };
  }

  private async countHabits(playerId: string, game: string, pay: Pay): Answered<'profile.habits'> {
    const refusal = await this.throttle.take(downloadsPerPlayer, playerId, 'downloads');
    if (refusal) return refusal;
    const seats = await readEndedSeats(this.database, playerId, habitsFrom.seats);
    const counts: Record<string, number> = {};
    let [matches, inputs] = [0, 0];
    for (const { matchId, seat } of seats.filter((held) => held.game === game)) {
      if (matches === habitsFrom.matches || inputs > habitsFrom.inputs) break;
      const live = await this.find(matchId, pay);
      if (live instanceof Refusal) continue;
      if (!live.rules.habits) break;
      const views: unknown[] = [];
      for await (const state of this.turnsOf(live, pay)) views.push(viewOf(live.rules, state, seat));
      for (const [key, count] of Object.entries(live.rules.habits(views, seat)))
        counts[key] = (counts[key] ?? 0) + count;
      matches += Number(views.length > 1);
      inputs += live.state.seq;
    }
    return { matches, counts };
  }

  private async readReplay(matchId: string, reader: string, pay: Pay): Answered<'match.export'> {
    const live = await this.findEnded(matchId, pay);
    if (live instanceof Refusal) return live;
    const { state, players, rules } = live;
    if (state.seq >= maxInputsExported) return new Refusal('too_large', { limit: maxInputsExported });
    const refusal = await this.throttle.take(downloadsPerPlayer, reader, 'downloads');
    if (refusal) return refusal;
    const inputs: Input[] = [];
    for await (const page of this.readLog(matchId, -1, rowsPerStep, 1, pay)) inputs.push(...page);
    return {
      format: 'parlour-replay',
      formatVersion: 1,
      id: matchId,
      seedHash: hashSeed(state.terms.seed),
      terms: state.terms,
      names: state.occupants.map((occupant) => presentOccupant(players, occupant, live.maskName)?.name ?? null),
      inputs,
      outcome: outcomeOf(rules, state),
    };
  }

  /** Loading a match plays it again from its last checkpoint, which is paid for too. */
  private async find(matchId: string, pay: Pay): Promise<LiveMatch | Refusal<'match_not_found' | 'game_unavailable'>> {
    const isLoaded = this.cache.logs.has(matchId);
    const live = await findMatch(this.cache, matchId);
    if (live instanceof Refusal) return live;
    if (live.isOutline) return new GameUnavailable(live.state.terms).refusal;
    if (!isLoaded) await pay((live.state.seq % checkpointInterval) * replayCost);
    return live;
  }

  private async findEnded(
    matchId: string,
    pay: Pay,
  ): Promise<LiveMatch | Refusal<'match_not_found' | 'game_unavailable' | 'match_not_over'>> {
    const live = await this.find(matchId, pay);
    if (live instanceof Refusal) return live;
    // An ended match of a game with free text may have been blanked on another node.
    if (live.state.endedAt === null || live.rules.blank) await this.advancer.catchUp(live);
    return live.state.endedAt === null ? new Refusal('match_not_over') : live;
  }

  /** One step at a time, for work that costs `cost` rows for each input. */
  private async *readLog(
    matchId: string,
    afterSeq: number,
    pageSize: number,
    cost: number,
    pay: Pay,
  ): AsyncGenerator<Input[]> {
    for (let seq = afterSeq; ; seq += pageSize) {
      const page = await readInputs(this.database, matchId, seq, pageSize);
      await pay(page.length * cost);
      yield page;
      if (page.length < pageSize) return;
    }
  }

  /** The match as each turn after `from` began. */
  private async *turnsOf(live: LiveMatch, pay: Pay, from = unopened(live.state.terms)): AsyncGenerator<MatchState> {
    // The bots' moves are in the log, and their memories would be most of the work.
    const withoutBots = { ...live.rules, bot: undefined };
    let state = from;
    const pageSize = live.rules.heavy ? heavyInputsPerStep : rowsPerStep / replayCost;
    for await (const page of this.readLog(live.id, from.seq, pageSize, replayCost, pay)) {
      for (const input of page) {
        const before = state;
        state = mustAdvance(withoutBots, before, input);
        if (state.game !== null && (before.game === null || state.turn > before.turn)) yield state;
      }
    }
  }
}
