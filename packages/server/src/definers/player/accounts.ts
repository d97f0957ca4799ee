import type { Accounts, PlayerIdentity } from '../../services/accounts/index.ts';
import type { Handlers } from '../../session/definer.ts';

type Own = 'get' | 'register' | 'rename' | 'changeEmail' | 'changePassword' | 'setPreferences';
type AccountCommand = `account.${Own | 'devices' | 'revokeDevice' | 'logout' | 'export' | 'erase'}`;

export function accountHandlers(accounts: Accounts): Pick<Handlers<'player', PlayerIdentity>, AccountCommand> {
  return {
    'account.get': (_input, { identity }) => accounts.get(identity.playerId),
    'account.register': (input, call) => accounts.register(input, call),
    'account.rename': ({ name }, { identity }) => accounts.rename(identity.playerId, name),
    'account.changeEmail': (input, call) => accounts.changeEmail(input, call),
    'account.changePassword': (input, call) => accounts.changePassword(input, call),
    'account.setPreferences': (input, { identity }) => accounts.setPreferences(identity.playerId, input),
    'account.devices': (_input, { identity }) => accounts.listDevices(identity),
    'account.revokeDevice': ({ deviceId }, { identity }) => accounts.revokeDevice(identity.playerId, deviceId),
    'account.logout': (_input, { identity }) => accounts.logOut(identity),
    'account.export': (_input, { identity }) => accounts.export(identity.playerId),
    'account.erase': (input, call) => accounts.erase(input, call),
  };
}
