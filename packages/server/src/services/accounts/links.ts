import type { Refusal } from '@parlour/protocol';
import type { Answered, Call } from '../../call.ts';
import { type Account, findAccount, type PlayerCall } from '../../data/accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { hourMs, minuteMs } from '../../system/durations.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import type { Letter } from '../../system/mailer/template.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import type { Throttle } from '../throttle.ts';
import type { PlayerChanges } from './changes.ts';
import { confirmationHours, resetMinutes } from './constants.ts';
import { mailing } from './costs.ts';
import type { SignInMethods } from './methods.ts';
import { templates } from './templates.ts';

type Claim = { readonly email: string; readonly name: string } & (
  | { readonly purpose: 'register'; readonly passwordHash: string; readonly invitationHash: string | null }
  | { readonly purpose: 'address'; readonly provenHash: string }
);

interface Link {
  readonly url: string;
  readonly tokenHash: string;
  readonly expiresAt: number;
}

/** Makes and mails the links that work once. */
export class Links {
  constructor(
    private readonly database: Database,
    private readonly changes: PlayerChanges,
    private readonly methods: SignInMethods,
    private readonly mailer: Mailer,
    private readonly throttle: Throttle,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    private readonly publicUrl: () => string,
    logger: Logger,
  ) {
    mailer.on('delivery', (letterId) =>
      this.tellOfDelivery(letterId).catch((err: unknown) => {
        logger.warn({ component: 'accounts', err }, 'A player will learn late what became of their mail');
      }),
    );
  }

  /** Mails a link that proves an address to be the caller's. False if their password has changed meanwhile. */
  offerConfirmation(
    claim: Claim,
    { identity, address, language }: PlayerCall,
  ): Promise<boolean | Refusal<'rate_limited'>> {
    const { purpose, email, name } = claim;
    return this.throttle.attempt(mailing(address, email, identity.playerId), async () => {
      const hours = this.constants.get(confirmationHours);
      const { url, ...link } = this.newLink('confirm', hours * hourMs);
      // An address that has an account takes the same steps, so that nothing reveals it. Its mail has no link.
      const owner = await findAccount(this.database, 'email', email);
      const wording: Pick<Letter, 'template' | 'values'> = owner
        ? { template: templates.addressInUse, values: { link: `${this.publicUrl()}login` } }
        : {
            template: templates[purpose === 'register' ? 'register' : 'newAddress'],
            values: { name, hours, link: url },
          };
      const status = await this.database.call('accounts.offerLink', {
        playerId: identity.playerId,
        provenHash: purpose === 'address' ? claim.provenHash : null,
        link: { ...link, ...(purpose === 'register' ? claim : { purpose, email }) },
        mail: this.mailer.draft({ ...wording, to: email, language: (owner ?? identity).language ?? language }),
        now: this.clock.now(),
      });
      this.mailer.wake();
      this.changes.invalidate(identity.playerId);
      return status === 'done';
    });
  }

  requestReset(email: string, { address, language }: Call): Answered<'account.requestReset'> {
    return this.throttle.attempt(mailing(address, email, null), async () => {
      // An unknown address takes the same steps, for a player whom the procedure will not find.
      const nobody = { playerId: '', name: '', email, language: null, passwordHash: '', unsubscribeKey: '' };
      const account = (await findAccount(this.database, 'email', email)) ?? nobody;
      const letter = { to: email, language: account.language ?? language };
      await this.offerReset(account, email, (link) =>
        this.mailer.draft({ ...letter, ...this.wordReset(account, link) }),
      );
      this.mailer.wake();
      return {};
    });
  }

  /** For an administrator to hand out. Null unless the player has an account with an address. */
  async makeResetLink(playerId: string): Promise<Link | null> {
    const account = await findAccount(this.database, 'playerId', playerId);
    return account?.email ? this.offerReset(account, account.email, () => null) : null;
  }

  /** Has the pages of a player who awaits this letter read their account again. */
  private async tellOfDelivery(letterId: string): Promise<void> {
    const playerId = await this.database.call('accounts.noteDelivery', { letterId, now: this.clock.now() });
    if (playerId !== null) this.changes.invalidate(playerId);
  }

  /** Reading a mailbox must not be a way past the provider, so an account with no password is mailed no link. */
  private wordReset({ name, passwordHash }: Account, link: string): Pick<Letter, 'template' | 'values'> {
    const { provider } = this.methods;
    return passwordHash === '' && provider !== null
      ? { template: templates.noPassword, values: { name, provider, link: `${this.publicUrl()}login` } }
      : { template: templates.reset, values: { name, minutes: this.constants.get(resetMinutes), link } };
  }

  private async offerReset(
    account: Account,
    email: string,
    draft: (url: string) => object | null,
  ): Promise<Link | null> {
    const { url, ...link } = this.newLink('reset', this.constants.get(resetMinutes) * minuteMs);
    const status = await this.database.call('accounts.offerLink', {
      playerId: account.playerId,
      provenHash: account.passwordHash,
      link: { ...link, purpose: 'reset', email },
      mail: draft(url),
      now: this.clock.now(),
    });
    return status === 'done' ? { url, ...link } : null;
  }

  /** The token is in the fragment, which reaches no server's log and no Referer. */
  private newLink(page: string, lifetimeMs: number): Link {
    const token = newToken();
    const url = `${this.publicUrl()}${page}#${token}`;
    return { url, tokenHash: hashToken(token), expiresAt: this.clock.now() + lifetimeMs };
  }
}
