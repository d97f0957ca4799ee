import type { Leaderboards } from '../services/leaderboards/index.ts';
import type { Lobby } from '../services/lobby/index.ts';
import type { Profiles } from '../services/profiles/index.ts';
import type { Handlers } from '../session/definer.ts';

export interface LookingParts {
  readonly lobby: Lobby;
  readonly leaderboards: Leaderboards;
  readonly profiles: Profiles;
}

type LookingHandlers = Pick<
  Handlers<'external', { readonly playerId: string }>,
  'lobby.watch' | 'lobby.unwatch' | 'leaderboard.get' | 'profile.get' | 'ratings.ofMatch'
>;

/** What visitors and players alike may look at. */
export function lookingHandlers({ lobby, leaderboards, profiles }: LookingParts): LookingHandlers {
  return {
    'lobby.watch': (_, { peer }) => lobby.watch(peer),
    'lobby.unwatch': (_, { peer }) => {
      lobby.unwatch(peer);
      return {};
    },
    'leaderboard.get': (input, { identity }) => leaderboards.get(input, identity?.playerId ?? null),
    'profile.get': ({ playerId }, { identity }) => profiles.get(playerId, identity?.playerId ?? null),
    'ratings.ofMatch': ({ matchId }) => profiles.ratingsIn(matchId),
  };
}
