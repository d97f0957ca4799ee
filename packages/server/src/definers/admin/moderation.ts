import type { Matches } from '../../services/matches/index.ts';
import type { Moderation } from '../../services/moderation/index.ts';
import type { AdminHandlers } from './handlers.ts';

interface Parts {
  readonly moderation: Moderation;
  readonly matches: Matches;
}

export function moderationHandlers({ moderation, matches }: Parts): AdminHandlers<'player'> {
  return {
    'player.search': (query) => moderation.search(query),
    'player.get': ({ playerId }) => moderation.get(playerId),
    'player.history': (page) => moderation.history(page),
    'player.matches': (page) => matches.inspector.search(page),
    'player.ban': (ban, { identity }) => moderation.ban(ban, identity.email),
    'player.unban': ({ playerId }, { identity }) => moderation.unban(playerId, identity.email),
    'player.disable': ({ playerId }, { identity }) => moderation.disable(playerId, identity.email),
    'player.enable': ({ playerId }, { identity }) => moderation.enable(playerId, identity.email),
    'player.resetName': ({ playerId }) => moderation.resetName(playerId),
    'player.signOut': ({ playerId }) => moderation.signOut(playerId),
    'player.resetLink': ({ playerId }) => moderation.makeResetLink(playerId),
  };
}
