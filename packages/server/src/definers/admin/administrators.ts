import { type Administrators, canonicalPrivileges } from '../../services/administrators/index.ts';
import { auditedCommands } from './audit.ts';
import type { AdminHandlers } from './handlers.ts';

type AdministratorHandlers = AdminHandlers<'admin' | 'administrators' | 'audit'>;

export function administratorHandlers({ administrators }: { administrators: Administrators }): AdministratorHandlers {
  return {
    'admin.login': (credentials, { address }) => administrators.logIn(credentials, address),
    'admin.setUp': ({ token, ...credentials }, { address }) => administrators.setUp(token, credentials, address),
    'admin.logout': (_input, { identity }) => administrators.logOut(identity),
    'admin.changePassword': (change, { identity, address }) => administrators.changePassword(identity, change, address),
    'admin.get': (_input, { identity: { administratorId, email, privileges, expiresAt } }) => ({
      id: administratorId,
      email,
      privileges: canonicalPrivileges(privileges),
      expiresAt,
    }),

    'administrators.list': async () => ({ administrators: await administrators.list() }),
    'administrators.add': ({ privileges, ...credentials }) => administrators.add(credentials, privileges),
    'administrators.setPrivileges': ({ email, privileges }) => administrators.setPrivileges(email, privileges),
    'administrators.resetPassword': (credentials) => administrators.resetPassword(credentials),
    'administrators.remove': ({ email }) => administrators.remove(email),

    'audit.list': async (request) => ({
      ...(await administrators.audit.list(request)),
      commands: [...auditedCommands, 'parlour admin'].sort(),
    }),
  };
}
