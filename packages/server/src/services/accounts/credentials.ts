import { invalidInput, Refusal } from '@parlour/protocol';
import type { Credentials } from '../../data/accounts.ts';
import { hashPassword, verifyPassword } from '../../system/passwords.ts';
import { throttled } from '../throttle/index.ts';
import type { Links } from './links.ts';
import type { Answered, Asked, Caller, Parts, Visitor } from './parts.ts';
import { templates } from './templates.ts';
import { changing, guessing } from './tolls.ts';

type Proof = Promise<Credentials | Refusal<'bad_credentials' | 'rate_limited'>>;

export interface CredentialChanges {
  changeEmail(asked: Asked<'account.changeEmail'>, caller: Caller): Answered<'account.changeEmail'>;
  changePassword(asked: Asked<'account.changePassword'>, caller: Caller): Answered<'account.changePassword'>;
}

/** Counted apart from log-ins, so that a stranger's guesses cannot stop the owner from changing their password. */
export function provePassword({ data, limits }: Parts, password: string, { identity, address }: Caller): Proof {
  return throttled(limits, guessing(address, `player ${identity.playerId}`), async () => {
    const account = await data.findCredentials('playerId', identity.playerId);
    const verified = await verifyPassword(password, account?.passwordHash);
    return account && verified ? account : new Refusal('bad_credentials');
  });
}

export function draftMoveNotice({ mailer }: Parts, account: Credentials, email: string, visitor: Visitor): object {
  return mailer.draft({
    template: templates.addressChanged,
    to: account.email,
    language: account.language ?? visitor.language,
    values: { name: account.name, email },
  });
}

export function createCredentialChanges(parts: Parts, links: Links): CredentialChanges {
  const { data, clock, limits, mailer, publicUrl, changes } = parts;

  async function withPassword<Answer>(
    password: string,
    caller: Caller,
    change: (account: Credentials) => Promise<Answer>,
  ): Promise<Answer | Refusal<'not_registered' | 'bad_credentials' | 'rate_limited'>> {
    if (caller.identity.kind !== 'account') return new Refusal('not_registered');
    const account = await provePassword(parts, password, caller);
    return account instanceof Refusal ? account : throttled(limits, changing(account.playerId), () => change(account));
  }

  async function setEmail(account: Credentials, email: string, caller: Caller): Answered<'account.changeEmail'> {
    if (email === account.email) return invalidInput('email', 'That is your address already');
    const { playerId, name, passwordHash: provenHash } = account;
    if (mailer.hasSmtp) {
      const offered = await links.offerConfirmation({ purpose: 'address', email, name, provenHash }, caller);
      if (offered instanceof Refusal) return offered;
      return offered ? { awaitsConfirmation: true } : new Refusal('bad_credentials');
    }

    const mail = draftMoveNotice(parts, account, email, caller);
    const status = await data.call('accounts.setEmail', { playerId, provenHash, email, mail, now: clock.now() });
    if (status !== 'done') return new Refusal(status);
    mailer.wake();
    changes.tell(playerId);
    return { awaitsConfirmation: false };
  }

  async function setPassword(
    account: Credentials,
    password: string,
    caller: Caller,
  ): Answered<'account.changePassword'> {
    const { playerId, name } = account;
    const status = await data.call('accounts.setPassword', {
      playerId,
      provenHash: account.passwordHash,
      passwordHash: await hashPassword(password),
      keptSessionId: caller.identity.sessionId,
      mail: mailer.draft({
        template: templates.passwordChanged,
        to: account.email,
        language: account.language ?? caller.language,
        values: { name, link: `${publicUrl()}forgot` },
      }),
      now: clock.now(),
    });
    if (status !== 'done') return new Refusal(status);
    mailer.wake();
    changes.tell(playerId);
    return {};
  }

  return {
    changeEmail: ({ email, password }, caller) =>
      withPassword(password, caller, (account) => setEmail(account, email, caller)),
    changePassword: ({ currentPassword, password }, caller) =>
      withPassword(currentPassword, caller, (account) => setPassword(account, password, caller)),
  };
}
