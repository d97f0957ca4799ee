import type { Refusal } from '@parlour/protocol';
import type { Credentials } from '../../data/accounts.ts';
import type { Letter } from '../../system/mailer/template.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import { throttled } from '../throttle/index.ts';
import { confirmationHours, hourMs, minuteMs, resetMinutes } from './constants.ts';
import type { Answered, Caller, Parts, Visitor } from './parts.ts';
import { templates } from './templates.ts';
import { mailing } from './tolls.ts';

type Claim = { readonly email: string; readonly name: string } & (
  | { readonly purpose: 'register'; readonly passwordHash: string }
  | { readonly purpose: 'address'; readonly provenHash: string }
);

interface Link {
  readonly url: string;
  readonly tokenHash: string;
  readonly expiresAt: number;
}

/** Makes the links that work once. */
export interface Links {
  /** Mails a link that proves an address to be the caller's. False if their password has changed meanwhile. */
  offerConfirmation(claim: Claim, caller: Caller): Promise<boolean | Refusal<'rate_limited'>>;
  requestReset(email: string, visitor: Visitor): Answered<'account.requestReset'>;
  /** For an administrator to hand out. Null unless the player has an account. */
  makeResetLink(playerId: string): Promise<Omit<Link, 'tokenHash'> | null>;
}

export function createLinks({ data, clock, constants, limits, mailer, publicUrl, changes }: Parts): Links {
  /** The token is in the fragment, which reaches no server's log and no Referer. */
  function newLink(page: string, lifetimeMs: number): Link {
    const token = newToken();
    return { url: `${publicUrl()}${page}#${token}`, tokenHash: hashToken(token), expiresAt: clock.now() + lifetimeMs };
  }

  /** An address that has an account takes the very same steps. Only its letter differs, and withholds the link. */
  async function offerConfirmation(claim: Claim, { identity, language }: Caller): Promise<boolean> {
    const { purpose, email, name } = claim;
    const hours = constants.get(confirmationHours);
    const { url, ...link } = newLink('confirm', hours * hourMs);
    const owner = await data.findCredentials('email', email);
    const wording: Pick<Letter, 'template' | 'values'> = owner
      ? { template: templates.addressInUse, values: { link: `${publicUrl()}login` } }
      : { template: templates[purpose === 'register' ? 'register' : 'newAddress'], values: { name, hours, link: url } };
    const status = await data.call('accounts.offerLink', {
      playerId: identity.playerId,
      provenHash: purpose === 'address' ? claim.provenHash : null,
      link: { ...link, purpose, email, ...(purpose === 'register' && { name, passwordHash: claim.passwordHash }) },
      mail: mailer.draft({ ...wording, to: email, language: (owner ?? identity).language ?? language }),
      now: clock.now(),
    });
    mailer.wake();
    changes.tell(identity.playerId);
    return status === 'done';
  }

  async function offerReset(account: Credentials, draft: (url: string) => object | null): Promise<Link | null> {
    const { url, ...link } = newLink('reset', constants.get(resetMinutes) * minuteMs);
    const status = await data.call('accounts.offerLink', {
      playerId: account.playerId,
      provenHash: account.passwordHash,
      link: { ...link, purpose: 'reset', email: account.email },
      mail: draft(url),
      now: clock.now(),
    });
    return status === 'done' ? { url, ...link } : null;
  }

  async function requestReset(email: string, { language }: Visitor): Answered<'account.requestReset'> {
    // An unknown address goes through the same motions, for a player whom the procedure will not find.
    const nobody = { playerId: '', name: '', email, language: null, passwordHash: '', unsubscribeKey: '' };
    const account = (await data.findCredentials('email', email)) ?? nobody;
    const values = { name: account.name, minutes: constants.get(resetMinutes) };
    const letter = { template: templates.reset, to: email, language: account.language ?? language };
    await offerReset(account, (link) => mailer.draft({ ...letter, values: { ...values, link } }));
    mailer.wake();
    return {};
  }

  return {
    offerConfirmation: (claim, caller) =>
      throttled(limits, mailing(caller.address, claim.email, caller.identity.playerId), () =>
        offerConfirmation(claim, caller),
      ),

    requestReset: (email, visitor) =>
      throttled(limits, mailing(visitor.address, email, null), () => requestReset(email, visitor)),

    async makeResetLink(playerId: string): ReturnType<Links['makeResetLink']> {
      const account = await data.findCredentials('playerId', playerId);
      const link = account && (await offerReset(account, () => null));
      return link ? { url: link.url, expiresAt: link.expiresAt } : null;
    },
  };
}
