import type { Input, Result } from '@parlour/games';
import { type Answer, type Commands, commands, type Output, type ParsedInput, Refusal } from '@parlour/protocol';
import type { MatchesData } from '../../data/matches.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Advancer } from './advancer.ts';
import type { MatchCache } from './cache.ts';
import { parseCode } from './codes.ts';
import { abort } from './decisions.ts';
import { withPlayers } from './history.ts';
import { present } from './presenter.ts';
import { refusalOf } from './rejections.ts';

type Search = Commands['admin']['matches.search'];

/** Matches as administrators see them: with no more of a live one than a spectator knows. */
export interface Inspector {
  search(filter: ParsedInput<Search>): Promise<Output<Search>>;
  inspect(matchId: string): Promise<Answer<Commands['admin']['matches.inspect']>>;
  abort(matchId: string): Promise<Answer<Commands['admin']['matches.abort']>>;
}

const inputsShown = 200;

export function createInspector(parts: {
  data: MatchesData;
  cache: MatchCache;
  advancer: Advancer;
  clock: Clock;
}): Inspector {
  const { data, cache, advancer, clock } = parts;
  return {
    async search({ text, limit, ...filter }: ParsedInput<Search>): Promise<Output<Search>> {
      const matchId = text ? ((await data.findByCode(parseCode(text), clock.now())) ?? text) : undefined;
      const rows = await data.search({ ...filter, matchId }, limit + 1);
      const page = await withPlayers(data, rows.slice(0, limit));
      const matches = page.map(({ occupants: _, result, ...row }) => ({ ...row, result: result as Result | null }));
      return { matches, next: rows.length > limit ? (page.at(-1)?.id ?? null) : null };
    },

    async inspect(matchId: string): ReturnType<Inspector['inspect']> {
      const live = await cache.find(matchId);
      if (!live) return new Refusal('match_not_found');
      await advancer.settle(live);
      const match = present(live, null, clock.now());
      const { seq, endedAt, terms } = live.state;
      const first = Math.max(0, seq + 1 - inputsShown);
      const log = (await data.readInputs(matchId, first - 1, seq + 1 - first)) as Input[];
      const inputs = log.map((input, index) => ({
        seq: first + index,
        ...(input.type === 'move' && endedAt === null ? { ...input, move: undefined } : input),
      }));
      return { match, terms: { version: terms.version, idleSeconds: terms.idleSeconds, tuning: terms.tuning }, inputs };
    },

    async abort(matchId: string): ReturnType<Inspector['abort']> {
      const live = await cache.find(matchId);
      if (!live) return new Refusal('match_not_found');
      const rejection = await advancer.change(live, null, abort);
      return rejection
        ? refusalOf(rejection, commands.admin['matches.abort'].errors)
        : present(live, null, clock.now());
    },
  };
}
