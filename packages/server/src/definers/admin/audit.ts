import { type Command, commands } from '@parlour/protocol';
import type { AdministratorIdentity, Administrators } from '../../services/administrators/index.ts';
import type { Call } from '../../session/definer.ts';

type Handler = (input: object, call: Call<AdministratorIdentity | null>) => object | Promise<object>;

export const auditedCommands = Object.entries<Command>(commands.admin)
  .filter(([, { readOnly }]) => !readOnly)
  .map(([name]) => name);

/** The service records these itself, once they are past its throttle, so that a stranger cannot flood the log. */
const recordedByService = new Set(['admin.login', 'admin.setUp']);

/** Puts every command that may change something in the audit log. */
export function audited<Handlers extends object>(
  handlers: Handlers,
  { administrators: { audit } }: { administrators: Administrators },
): Handlers {
  function wrap(command: string, handle: Handler): Handler {
    if (!auditedCommands.includes(command) || recordedByService.has(command)) return handle;
    return (input, call) => {
      const deed = { actor: call.identity?.email ?? 'stranger', address: call.address, command, input };
      return audit.record(deed, () => handle(input, call));
    };
  }

  const wrapped = Object.entries(handlers).map(([command, handle]) => [command, wrap(command, handle)]);
  return Object.fromEntries(wrapped);
}
