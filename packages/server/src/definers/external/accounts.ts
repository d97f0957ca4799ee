import type { CommandName } from '@parlour/protocol';
import type { Accounts } from '../../services/accounts/index.ts';
import type { Handlers } from '../../session/definer.ts';

type EntryCommand = Extract<CommandName<'external'>, `${'guest' | 'account'}.${string}`>;

export function entryHandlers(accounts: Accounts): Pick<Handlers<'external', null>, EntryCommand> {
  return {
    'guest.start': (input, call) => accounts.startGuest(input, call),
    'account.login': (input, call) => accounts.logIn(input, call),
    'account.confirm': (input, call) => accounts.confirm(input, call),
    'account.requestReset': ({ email }, call) => accounts.requestReset(email, call),
    'account.reset': (input, call) => accounts.reset(input, call),
    'account.unsubscribe': ({ key }, call) => accounts.unsubscribe(key, call),
  };
}
