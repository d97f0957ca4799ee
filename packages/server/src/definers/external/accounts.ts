import type { Accounts } from '../../services/accounts/index.ts';
import type { Handlers } from '../../session/definer.ts';

export function entryHandlers(accounts: Accounts): Pick<Handlers<'external', null>, 'guest.start'> {
  return {
    'guest.start': (guest, { address }) => accounts.startGuest(guest, address),
  };
}
