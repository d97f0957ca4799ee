import type { AdministratorIdentity, Administrators } from '../../services/administrators/index.ts';
import type { Handlers } from '../../session/definer.ts';

type AdministratorHandlers = Pick<Handlers<'admin', AdministratorIdentity>, 'admin.login'>;

export function administratorHandlers(administrators: Administrators): AdministratorHandlers {
  return {
    'admin.login': (credentials, { address }) => administrators.logIn(credentials, address),
  };
}
