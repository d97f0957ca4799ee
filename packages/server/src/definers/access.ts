import { Refusal } from '@parlour/protocol';
import type { PlayerIdentity } from '../data/accounts.ts';
import type { Invitations } from '../services/access/invitations.ts';
import { type AnyCall, accountsOnly, type PlaceKey, type Privacy } from '../services/access/privacy.ts';
import { type Reach, reach } from '../services/access/reach.ts';
import type { RegistrationPolicy } from '../services/access/registration-policy.ts';
import type { SignInMethods } from '../services/accounts/methods.ts';
import type { Registration } from '../services/accounts/registration.ts';
import type { Definer, HandlersOf } from '../session/definer.ts';
import type { AdminHandlers } from './admin/handlers.ts';

type Handler = (input: PlaceKey, call: AnyCall) => object | Promise<object>;

/** Holds every command of a kind of session to its line in `reach`. */
export function withPrivacy<Kind extends keyof typeof reach, Identity extends PlayerIdentity | null>(
  kind: Kind,
  privacy: Privacy,
  definer: Definer<Kind, Identity>,
): Definer<Kind, Identity> {
  const reaches: Readonly<Record<string, Reach | undefined>> = reach[kind];

  function keptToPlace(name: string, handle: Handler): Handler {
    const notFound = new Refusal(name.startsWith('room.') ? 'room_not_found' : 'match_not_found');
    return (input, call) =>
      privacy.passes(input, call.identity)
        ? handle(input, call)
        : privacy.refuse(input, call, notFound).then((refusal) => refusal ?? handle(input, call));
  }

  const handlers = Object.entries(definer.handlers).map(([name, handle]) => [
    name,
    reaches[name] === 'place' ? keptToPlace(name, handle as Handler) : handle,
  ]);
  return {
    ...definer,
    gate: (command, name, identity) =>
      (reaches[name] ?? 'accounts') === 'accounts' && privacy.restricts(identity)
        ? accountsOnly
        : (definer.gate?.(command, name, identity) ?? null),
    handlers: Object.fromEntries(handlers),
  };
}

export function registrationHandlers(
  policy: RegistrationPolicy,
  registration: Registration,
  methods: SignInMethods,
): HandlersOf<'external', null, `registration.${string}`> {
  return {
    'registration.get': (input) => policy.describe(input),
    'registration.start': (input, call) => methods.refusePasswords() ?? registration.start(input, call),
  };
}

export function guestHandlers(privacy: Privacy): HandlersOf<'player', PlayerIdentity, `guest.${string}`> {
  return { 'guest.enter': ({ code }, call) => privacy.enter(code, call) };
}

export function accessHandlers(
  policy: RegistrationPolicy,
  invitations: Invitations,
): AdminHandlers<'access' | 'invitations'> {
  return {
    'access.get': () => policy.overview(),
    'access.setDomains': (input) => policy.setDomains(input),
    'invitations.list': () => invitations.list(),
    'invitations.create': (input, { identity }) => invitations.create(input, identity.email),
    'invitations.revoke': ({ invitationId }) => invitations.revoke(invitationId),
  };
}
