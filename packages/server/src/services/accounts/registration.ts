import { Refusal } from '@parlour/protocol';
import type { StoredLink } from '../../data/accounts.ts';
import { hashPassword } from '../../system/passwords.ts';
import { hashToken } from '../../system/tokens.ts';
import { throttled } from '../throttle/index.ts';
import { rates } from './constants.ts';
import { draftMoveNotice } from './credentials.ts';
import type { Links } from './links.ts';
import { nameKey } from './name-key.ts';
import type { Answered, Asked, Caller, Parts, Visitor } from './parts.ts';
import { guessing } from './tolls.ts';

export interface Registration {
  register(asked: Asked<'account.register'>, caller: Caller): Answered<'account.register'>;
  /** Opens no session: whoever reads the mail need not be the one who chose the password. */
  confirm(asked: Asked<'account.confirm'>, visitor: Visitor): Answered<'account.confirm'>;
}

export function createRegistration(parts: Parts, links: Links): Registration {
  const { data, clock, limits, mailer, changes } = parts;

  async function register(asked: Asked<'account.register'>, caller: Caller): Answered<'account.register'> {
    const { playerId, kind } = caller.identity;
    if (kind !== 'guest') return new Refusal('already_registered');
    const { email, name = caller.identity.name } = asked;
    const account = { email, name, passwordHash: await hashPassword(asked.password) };

    if (mailer.hasSmtp) {
      // A name is not held for an unconfirmed registration, so this answer owes nothing to the address.
      if (await data.findProfile('nameKey', nameKey(name))) return new Refusal('name_taken');
      const offered = await links.offerConfirmation({ purpose: 'register', ...account }, caller);
      if (offered instanceof Refusal) return offered;
      return offered ? { awaitsConfirmation: true } : new Refusal('already_registered');
    }

    const now = clock.now();
    const status = await data.call('accounts.register', { playerId, ...account, nameKey: nameKey(name), now });
    if (status !== 'done') return new Refusal(status);
    await changes.announce(playerId);
    return { awaitsConfirmation: false };
  }

  async function confirmRegistration(link: StoredLink, name: string): Answered<'account.confirm'> {
    const { tokenHash, playerId, email } = link;
    const naming = { name, nameKey: nameKey(name) };
    const status = await data.call('accounts.confirmRegistration', { tokenHash, ...naming, now: clock.now() });
    if (status !== 'done') return new Refusal(status);
    await changes.announce(playerId);
    return { confirmed: 'registration', email };
  }

  async function confirmAddress(link: StoredLink, visitor: Visitor): Answered<'account.confirm'> {
    const { tokenHash, playerId, email } = link;
    const account = await data.findCredentials('playerId', playerId);
    if (!account) return new Refusal('bad_link');
    const mail = draftMoveNotice(parts, account, email, visitor);
    const status = await data.call('accounts.confirmEmail', { tokenHash, mail, now: clock.now() });
    if (status !== 'done') return new Refusal(status);
    mailer.wake();
    changes.tell(playerId);
    return { confirmed: 'address', email };
  }

  async function confirm({ token, name }: Asked<'account.confirm'>, visitor: Visitor): Answered<'account.confirm'> {
    const link = await data.findLink(hashToken(token), clock.now());
    if (link?.purpose === 'address') return confirmAddress(link, visitor);
    if (link?.purpose === 'register' && link.name !== null) return confirmRegistration(link, name ?? link.name);
    return new Refusal('bad_link');
  }

  return {
    register: (asked, caller) =>
      throttled(limits, { reason: 'registrations', charges: [[rates.registrations, caller.address]] }, () =>
        register(asked, caller),
      ),
    confirm: (asked, visitor) => throttled(limits, guessing(visitor.address), () => confirm(asked, visitor)),
  };
}
