import { Refusal } from '@parlour/protocol';
import type { MatchesData } from '../../data/matches.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Limits, Rate } from '../../system/limits/limits.ts';
import { throttled } from '../throttle/index.ts';
import type { MatchCache } from './cache.ts';
import type { Caller } from './caller.ts';
import { parseCode } from './codes.ts';
import { wrongCodesPerAddress, wrongCodesPerPlayer } from './constants.ts';
import type { LiveMatch } from './live-match.ts';

export type MatchKey = { readonly matchId: string } | { readonly code: string };
export type NotFound = Refusal<'match_not_found' | 'rate_limited'>;
export type Finder = (key: MatchKey, caller: Caller) => Promise<LiveMatch | NotFound>;

const perPlayer: Rate = { allowance: wrongCodesPerPlayer, periodMs: 60_000, hot: true };
const perAddress: Rate = { allowance: wrongCodesPerAddress, periodMs: 60_000, hot: true };

/** Finds a match by id or by code. A code that leads nowhere counts against its sender, to stop guessing. */
export function createFinder(parts: { data: MatchesData; cache: MatchCache; clock: Clock; limits: Limits }): Finder {
  const { data, cache, clock, limits } = parts;

  function lookUp(code: string, { player, address }: Caller): Promise<string | undefined | NotFound> {
    // The player's own allowance comes first, so that one guesser cannot use up a whole classroom's.
    const charges = [
      [perPlayer, player.id],
      [perAddress, address],
    ] as const;
    const toll = { reason: 'wrong_codes', charges, counts: (matchId: unknown): boolean => matchId === undefined };
    return throttled(limits, toll, () => data.findByCode(parseCode(code), clock.now()));
  }

  return async (key: MatchKey, caller: Caller): Promise<LiveMatch | NotFound> => {
    const matchId = 'matchId' in key ? key.matchId : await lookUp(key.code, caller);
    if (matchId instanceof Refusal) return matchId;
    return (matchId === undefined ? undefined : await cache.find(matchId)) ?? new Refusal('match_not_found');
  };
}
