import { type Command, type CommonErrorCode, type ErrorDetails, Refusal, type SessionState } from '@parlour/protocol';

const refusalByState: Readonly<Record<SessionState, CommonErrorCode>> = {
  anonymous: 'unauthenticated',
  banned: 'banned',
  disabled: 'disabled',
  vacation: 'on_vacation',
  active: 'forbidden',
  signed_in: 'forbidden',
};

/** Null when a session in this state, with these privileges, may run the command. */
export function refuseAccess(
  command: Command,
  session: { readonly state: SessionState; readonly stateDetails: ErrorDetails | undefined },
  privileges: readonly string[] | undefined,
): Refusal | null {
  const { state } = session;
  if (!command.states.includes(state)) return new Refusal(refusalByState[state], session.stateDetails);
  const { privilege } = command;
  if (privilege && !privileges?.includes(privilege))
    return new Refusal('forbidden', { reason: 'privilege', privilege });
  return null;
}
