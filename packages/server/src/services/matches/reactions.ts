import { seatOf } from '@parlour/games';
import { type Push, type Reaction, Refusal } from '@parlour/protocol';
import type { Bus } from '../../system/bus/bus.ts';
import type { Limits, Rate } from '../../system/limits/limits.ts';
import { type Advancer, matchTopic } from './advancer.ts';
import type { Audience, Gallery } from './audience.ts';
import { reactionsPerPlayer } from './constants.ts';
import type { LiveMatch } from './live-match.ts';

const perPlayer: Rate = { allowance: reactionsPerPlayer, periodMs: 60_000, hot: true };

export function showReaction(gallery: Gallery | undefined, data: Reaction): void {
  const push: Push = { event: 'reaction', data };
  for (const watcher of gallery?.watchers.keys() ?? []) watcher.push(push);
}

/** A reaction is only passed on, to other nodes in the match's own topic. One that is lost is not missed. */
export async function react(
  { advancer, audience, bus, limits }: { advancer: Advancer; audience: Audience; bus: Bus; limits: Limits },
  live: LiveMatch,
  playerId: string,
  reaction: Reaction['reaction'],
): Promise<Record<string, never> | Refusal<'not_a_player' | 'rate_limited'>> {
  if (seatOf(live.state, playerId) === null) await advancer.settle(live);
  const seat = seatOf(live.state, playerId);
  if (seat === null) return new Refusal('not_a_player');
  const retryAfterMs = await limits.take(perPlayer, playerId);
  if (retryAfterMs > 0) return new Refusal('rate_limited', { reason: 'reactions', retryAfterMs });
  const data = { matchId: live.id, seat, reaction };
  bus.publish(matchTopic(live.id), JSON.stringify(data));
  showReaction(audience.gallery(live.id), data);
  return {};
}
