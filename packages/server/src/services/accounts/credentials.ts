import { invalidInput, Refusal } from '@parlour/protocol';
import type { Answered, Asked, Call } from '../../call.ts';
import { type Account, findAccount, type Person, type PlayerCall, type StoredLink } from '../../data/accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import type { Letter, MailTemplate } from '../../system/mailer/template.ts';
import { hashPassword, verifyPassword } from '../../system/passwords.ts';
import type { RegistrationPolicy } from '../access/registration-policy.ts';
import type { Throttle } from '../throttle.ts';
import type { PlayerChanges } from './changes.ts';
import { changing, guessing } from './costs.ts';
import type { Links } from './links.ts';
import type { SignInMethods } from './methods.ts';
import { templates } from './templates.ts';

type Unproven = Refusal<'bad_credentials' | 'rate_limited'>;

/** The changes that need the password, or a fresh sign-in at the provider: of address, password or identity, and erasure. */
export class Credentials {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
    private readonly policy: RegistrationPolicy,
    private readonly methods: SignInMethods,
    private readonly changes: PlayerChanges,
    private readonly mailer: Mailer,
    private readonly throttle: Throttle,
    private readonly clock: Clock,
    private readonly publicUrl: () => string,
  ) {}

  changeEmail({ email, password }: Asked<'account.changeEmail'>, call: PlayerCall): Answered<'account.changeEmail'> {
    return this.withPassword(password, call, async (account) => {
      if (email === account.email) return invalidInput('email', 'That is your address already');
      const refusal = await this.policy.refuseMove(account.email, email);
      if (refusal) return refusal;
      const { playerId, name, passwordHash: provenHash } = account;
      if (this.mailer.hasSmtp) {
        const offered = await this.links.offerConfirmation({ purpose: 'address', email, name, provenHash }, call);
        if (offered instanceof Refusal) return offered;
        return offered ? { awaitsConfirmation: true } : new Refusal('bad_credentials');
      }
      const mail = this.draftNotice(templates.addressChanged, account, { email }, call);
      const status = await this.database.call('accounts.setEmail', {
        playerId,
        provenHash,
        email,
        mail,
        now: this.clock.now(),
      });
      return status === 'done' ? this.changed(account, { awaitsConfirmation: false }) : new Refusal(status);
    });
  }

  async confirmEmail({ tokenHash, playerId, email }: StoredLink, call: Call): Answered<'account.confirm'> {
    const account = await findAccount(this.database, 'playerId', playerId);
    if (!account) return new Refusal('bad_link');
    const refusal = await this.policy.refuseMove(account.email, email);
    if (refusal) return refusal;
    const mail = this.draftNotice(templates.addressChanged, account, { email }, call);
    const status = await this.database.call('accounts.confirmEmail', { tokenHash, mail, now: this.clock.now() });
    return status === 'done' ? this.changed(account, { confirmed: 'address', email } as const) : new Refusal(status);
  }

  changePassword(asked: Asked<'account.changePassword'>, call: PlayerCall): Answered<'account.changePassword'> {
    return this.withPassword(asked.currentPassword, call, async (account) => {
      if (account.email === null) return new Refusal('forbidden', { reason: 'no_address' });
      const status = await this.database.call('accounts.setPassword', {
        playerId: account.playerId,
        provenHash: account.passwordHash,
        passwordHash: await hashPassword(asked.password),
        keptSessionId: call.identity.sessionId,
        mail: this.draftNotice(templates.passwordChanged, account, { link: `${this.publicUrl()}forgot` }, call),
        now: this.clock.now(),
      });
      return status === 'done' ? this.changed(account, {}) : new Refusal(status);
    });
  }

  /** Gives null when it is done. A null `person` unties the account from the provider. */
  async setIdentity(
    account: Account,
    person: Person | null,
    call: Call,
  ): Promise<Refusal<'bad_credentials' | 'wrong_identity'> | null> {
    const values = { provider: this.methods.provider ?? '', link: `${this.publicUrl()}settings` };
    const status = await this.database.call('accounts.setIdentity', {
      playerId: account.playerId,
      provenHash: account.passwordHash,
      issuer: person?.issuer ?? null,
      subject: person?.subject ?? null,
      mail: person && this.draftNotice(templates.providerLinked, account, values, call),
      now: this.clock.now(),
    });
    return status === 'done' ? this.changed(account, null) : new Refusal(status);
  }

  unlink(password: string, call: PlayerCall): Answered<'account.unlink'> {
    return this.withPassword(password, call, async (account) =>
      (await this.setIdentity(account, null, call)) ? new Refusal('bad_credentials') : {},
    );
  }

  async erase({ password }: Asked<'account.erase'>, call: PlayerCall): Answered<'account.erase'> {
    const { playerId, kind } = call.identity;
    const account = kind === 'account' ? await this.prove(password, call) : null;
    if (account instanceof Refusal) return account;
    const provenHash = account?.passwordHash ?? null;
    const status = await this.database.call('accounts.erasePlayer', { playerId, provenHash, now: this.clock.now() });
    if (status !== 'done') return new Refusal(status);
    await this.changes.runJobs();
    // Last, since it closes the player's sockets, and the reply may be due on one of them.
    this.changes.invalidate(playerId);
    return {};
  }

  /** Counted apart from log-ins, so that a stranger's guesses cannot stop the owner from changing their password. */
  private async prove(password: string | undefined, { identity, address }: PlayerCall): Promise<Account | Unproven> {
    const account = await findAccount(this.database, 'playerId', identity.playerId);
    if (password === undefined) {
      const methods = await this.methods.of(identity);
      return account && !(methods instanceof Refusal) && methods.proven ? account : new Refusal('bad_credentials');
    }
    return this.throttle.attempt(guessing(address, `player ${identity.playerId}`, account?.passwordHash), async () => {
      const verified = await verifyPassword(password, account?.passwordHash);
      return account && verified ? account : new Refusal('bad_credentials');
    });
  }

  async withPassword<Answer>(
    password: string | undefined,
    call: PlayerCall,
    change: (account: Account) => Promise<Answer>,
  ): Promise<Answer | Unproven | Refusal<'not_registered'>> {
    if (call.identity.kind !== 'account') return new Refusal('not_registered');
    const account = await this.prove(password, call);
    return account instanceof Refusal
      ? account
      : this.throttle.attempt(changing(account.playerId), () => change(account));
  }

  private draftNotice(template: MailTemplate, account: Account, values: Letter['values'], call: Call): object | null {
    const { email: to, language, name } = account;
    if (to === null) return null;
    return this.mailer.draft({ template, to, language: language ?? call.language, values: { name, ...values } });
  }

  private changed<Answer>({ playerId }: Account, answer: Answer): Answer {
    this.mailer.wake();
    this.changes.invalidate(playerId);
    return answer;
  }
}
