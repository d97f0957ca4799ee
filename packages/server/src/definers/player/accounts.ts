import { Refusal } from '@parlour/protocol';
import type { Accounts, PlayerIdentity } from '../../services/accounts/index.ts';
import type { Handlers } from '../../session/definer.ts';

export function accountHandlers(accounts: Accounts): Pick<Handlers<'player', PlayerIdentity>, 'account.get'> {
  return {
    'account.get': async (_input, { identity }) =>
      (await accounts.get(identity.playerId)) ?? new Refusal('unauthenticated'),
  };
}
