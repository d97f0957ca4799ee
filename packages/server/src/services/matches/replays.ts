import {
  checkpointFormat,
  hashSeed,
  type Input,
  type MatchState,
  mustAdvance,
  outcomeOf,
  unopened,
  viewOf,
} from '@parlour/games';
import { type Answer, type Commands, type Output, type ParsedInput, Refusal } from '@parlour/protocol';
import type { MatchesData } from '../../data/matches.ts';
import type { Limits, Rate } from '../../system/limits/limits.ts';
import type { Advancer } from './advancer.ts';
import type { MatchCache } from './cache.ts';
import { downloadsPerPlayer } from './constants.ts';
import type { LiveMatch } from './live-match.ts';
import { presentOccupant } from './presenter.ts';

type Frames = Commands['player']['match.frames'];
type Habits = Commands['player']['profile.habits'];
type Export = Commands['player']['match.export'];

export interface Replays {
  habits(playerId: string, game: string): Promise<Answer<Habits>>;
  frames(asked: ParsedInput<Frames>): Promise<Answer<Frames>>;
  export(matchId: string, playerId: string): Promise<Answer<Export>>;
}

const downloads: Rate = { allowance: downloadsPerPlayer, periodMs: 60_000 };
const habitsFrom = { seats: 200, matches: 30, inputs: 5000 };
const maxInputsExported = 500_000;
// Other matches get their turn between pages.
const pageSize = 600;

/** Ended matches, for looking back. A live one is refused, since its log holds its secrets. */
export function createReplays(parts: {
  data: MatchesData;
  cache: MatchCache;
  advancer: Advancer;
  limits: Limits;
}): Replays {
  const { data, cache, advancer, limits } = parts;

  async function findEnded(matchId: string): Promise<LiveMatch | Refusal<'match_not_found' | 'match_not_over'>> {
    const live = await cache.find(matchId);
    if (!live) return new Refusal('match_not_found');
    if (live.state.endedAt === null) await advancer.settle(live);
    return live.state.endedAt === null ? new Refusal('match_not_over') : live;
  }

  async function* readLog(matchId: string, afterSeq: number): AsyncGenerator<Input> {
    for (let seq = afterSeq; ; seq += pageSize) {
      const page = (await data.readInputs(matchId, seq, pageSize)) as Input[];
      yield* page;
      if (page.length < pageSize) return;
    }
  }

  /** The match as each turn after `from` began. */
  async function* turnsOf({ id, rules }: LiveMatch, from: MatchState): AsyncGenerator<MatchState> {
    // The bots' moves are in the log, and their memories would be most of the work.
    const unassisted = { ...rules, bot: undefined };
    let state = from;
    for await (const input of readLog(id, from.seq)) {
      const before = state;
      state = mustAdvance(unassisted, before, input);
      if (state.game !== null && (before.game === null || state.turn > before.turn)) yield state;
    }
  }

  return {
    async frames({ matchId, fromTurn, limit }: ParsedInput<Frames>): Promise<Answer<Frames>> {
      const live = await findEnded(matchId);
      if (live instanceof Refusal) return live;
      const frames: Output<Frames>['frames'] = [];
      if (fromTurn > live.state.turn) return { frames };
      // A turn is always below the seq at which it is played, so this checkpoint is not past the first frame.
      const checkpoint = (await data.readCheckpoint(matchId, checkpointFormat, fromTurn - 1)) as MatchState | undefined;
      for await (const state of turnsOf(live, checkpoint ?? unopened(live.state.terms))) {
        const { turn, at, waitingFor } = state;
        if (turn < fromTurn) continue;
        frames.push({ turn, at, waitingFor, view: viewOf(live.rules, state, null) });
        if (frames.length === limit) break;
      }
      return { frames };
    },

    async habits(playerId: string, game: string): Promise<Answer<Habits>> {
      const retryAfterMs = await limits.take(downloads, playerId);
      if (retryAfterMs > 0) return new Refusal('rate_limited', { reason: 'downloads', retryAfterMs });
      const seats = (await data.readEndedSeats(playerId, null, habitsFrom.seats)).filter((held) => held.game === game);
      const counts: Record<string, number> = {};
      let [matches, inputs] = [0, 0];
      for (const { matchId, seat } of seats) {
        const live = await cache.find(matchId);
        if (!live?.rules.habits || matches === habitsFrom.matches || inputs > habitsFrom.inputs) break;
        const views: unknown[] = [];
        for await (const state of turnsOf(live, unopened(live.state.terms)))
          views.push(viewOf(live.rules, state, seat));
        for (const [key, count] of Object.entries(live.rules.habits(views, seat)))
          counts[key] = (counts[key] ?? 0) + count;
        matches += Number(views.length > 1);
        inputs += live.state.seq;
      }
      return { matches, counts };
    },

    async export(matchId: string, playerId: string): Promise<Answer<Export>> {
      const live = await findEnded(matchId);
      if (live instanceof Refusal) return live;
      const { state, players, rules } = live;
      if (state.seq >= maxInputsExported) return new Refusal('too_large', { limit: maxInputsExported });
      const retryAfterMs = await limits.take(downloads, playerId);
      if (retryAfterMs > 0) return new Refusal('rate_limited', { reason: 'downloads', retryAfterMs });
      const inputs: Input[] = [];
      for await (const input of readLog(matchId, -1)) inputs.push(input);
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
    },
  };
}
