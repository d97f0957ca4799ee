import { type Command, commands, Refusal } from '@parlour/protocol';
import type { Call } from '../../call.ts';
import type { AdministratorIdentity } from '../../data/administrators.ts';
import { type Administrators, canonicalPrivileges } from '../../services/administrators/administrators.ts';
import type { Audit } from '../../services/administrators/audit.ts';
import type { SecondFactors } from '../../services/administrators/factors.ts';
import type { AdminSessions } from '../../services/administrators/sessions.ts';
import type { Definer, Handlers } from '../../session/definer.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { AdminHandlers } from './handlers.ts';

type Handler = (input: object, call: Call<AdministratorIdentity | null>) => object | Promise<object>;

const declared: Readonly<Record<string, Command>> = commands.admin;
const auditedCommands = Object.entries(declared).flatMap(([name, { readOnly }]) => (readOnly ? [] : name));
/** The service records these itself, once they are past its throttle, so that a stranger cannot flood the log. */
const recordedByService = ['admin.login', 'admin.setUp'];

/** Administrators. Their sessions expire, and every command that may change something goes into the audit log. */
export function defineAdmin(
  sessions: AdminSessions,
  audit: Audit,
  clock: Clock,
  handlers: Handlers<'admin', AdministratorIdentity>,
): Definer<'admin', AdministratorIdentity> {
  function audited(command: string, handle: Handler): Handler {
    if (!auditedCommands.includes(command) || recordedByService.includes(command)) return handle;
    const secretFields = declared[command]?.secretFields ?? [];
    return (input, call) => {
      const kept = Object.fromEntries(Object.entries(input).filter(([field]) => !secretFields.includes(field)));
      const entry = { actor: call.identity?.email ?? 'stranger', address: call.address, command, input: kept };
      return audit.record(entry, () => handle(input, call));
    };
  }
  const wrapped = Object.entries(handlers).map(([command, handle]) => [command, audited(command, handle as Handler)]);
  return {
    authority: {
      authenticate: (token) => sessions.authenticate(token),
      idOf: (administrator) => administrator.administratorId,
      stateOf: (administrator) => (clock.now() < administrator.expiresAt ? 'signed_in' : 'anonymous'),
      privilegesOf: (administrator) => administrator.privileges,
    },
    // Where a second factor is required, an administrator who has none can only set one up.
    gate: ({ beforeFactor }, _name, administrator) =>
      administrator?.factorRequired && !administrator.hasFactor && !beforeFactor
        ? new Refusal('forbidden', { reason: 'factor_required' })
        : null,
    handlers: Object.fromEntries(wrapped),
  };
}

export function administratorHandlers(
  administrators: Administrators,
  sessions: AdminSessions,
  factors: SecondFactors,
  audit: Audit,
): AdminHandlers<'admin' | 'administrators' | 'audit'> {
  return {
    'admin.login': (login, { address }) => sessions.logIn(login, address),
    'admin.logout': (_, { identity }) => sessions.logOut(identity),
    'admin.changePassword': (change, call) => sessions.changePassword(change, call),
    'admin.setUp': (input, { address }) => administrators.setUp(input, address),
    'admin.get': (_, { identity }) => {
      const {
        administratorId: id,
        email,
        privileges,
        expiresAt,
        hasFactor,
        recoveryCodesLeft,
        factorRequired,
      } = identity;
      const factor = { hasFactor, recoveryCodesLeft, factorRequired };
      return { id, email, privileges: canonicalPrivileges(privileges), expiresAt, ...factor };
    },
    'admin.newFactor': (_, { identity }) => factors.offer(identity.email),
    'admin.setFactor': (input, call) => factors.set(input, call),
    'admin.newRecoveryCodes': (input, call) => factors.renewRecoveryCodes(input, call),
    'admin.removeFactor': (input, call) => factors.remove(input, call),
    'administrators.resetFactor': ({ email }) => factors.reset(email),
    'administrators.requireFactor': ({ required }, { identity }) => factors.require(required, identity.administratorId),
    'administrators.list': async () => ({ administrators: await administrators.list() }),
    'administrators.add': (input) => administrators.add(input),
    'administrators.setPrivileges': ({ email, privileges, version }) =>
      administrators.setPrivileges(email, privileges, version),
    'administrators.resetPassword': (login) => administrators.resetPassword(login),
    'administrators.remove': ({ email }) => administrators.remove(email),
    'audit.list': async (query) => ({
      ...(await audit.list(query)),
      commands: [...auditedCommands, 'parlour admin', 'parlour admin --reset-factor'].sort(),
    }),
  };
}
