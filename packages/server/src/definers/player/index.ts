import type { Accounts, PlayerIdentity } from '../../services/accounts/index.ts';
import type { Matches } from '../../services/matches/index.ts';
import type { Definer } from '../../session/definer.ts';
import { pingHandlers, type Time } from '../ping.ts';
import { accountHandlers } from './accounts.ts';
import { matchHandlers } from './matches.ts';

interface Dependencies {
  readonly accounts: Accounts;
  readonly matches: Matches;
  readonly clock: Time;
}

/** Guests and account holders. An open socket learns of a new state through the session manager's `refresh`. */
export function createPlayerDefiner({ accounts, matches, clock }: Dependencies): Definer<'player', PlayerIdentity> {
  return {
    authority: {
      authenticate: (token) => accounts.authenticate(token),
      idOf: (player) => player.playerId,
      stateOf: (player) => player.state,
    },
    handlers: { ...pingHandlers(clock), ...accountHandlers(accounts), ...matchHandlers(matches) },
  };
}
