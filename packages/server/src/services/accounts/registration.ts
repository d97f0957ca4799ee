import { Refusal } from '@parlour/protocol';
import type { Answered, Asked, Call } from '../../call.ts';
import { findLink, findProfile, type PlayerCall } from '../../data/accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import { hashPassword } from '../../system/passwords.ts';
import { hashToken } from '../../system/tokens.ts';
import { hashInvitation } from '../access/invitations.ts';
import { invitationGone, type RegistrationPolicy } from '../access/registration-policy.ts';
import type { Cost, Throttle } from '../throttle.ts';
import type { PlayerChanges } from './changes.ts';
import { rates } from './constants.ts';
import { guessing, probing } from './costs.ts';
import type { Credentials } from './credentials.ts';
import type { Links } from './links.ts';
import { nameKey } from './name-key.ts';
import type { SignIn } from './sign-in.ts';

/** Turns a guest into an account, at once or through a mailed link. */
export class Registration {
  constructor(
    private readonly database: Database,
    private readonly policy: RegistrationPolicy,
    private readonly signIn: SignIn,
    private readonly links: Links,
    private readonly credentials: Credentials,
    private readonly changes: PlayerChanges,
    private readonly mailer: Mailer,
    private readonly throttle: Throttle,
    private readonly clock: Clock,
  ) {}

  /** On a private server, this is how someone without a code becomes the guest who then registers. */
  async start(
    { name, email, invitationToken }: Asked<'registration.start'>,
    call: Call,
  ): Answered<'registration.start'> {
    const invitationHash = hashInvitation(invitationToken);
    const admitted = await this.policy.admit({ email, isConfirmed: this.mailer.hasSmtp, invitationHash });
    return admitted instanceof Refusal ? admitted : this.signIn.makeGuest({ name }, null, call);
  }

  register(asked: Asked<'account.register'>, call: PlayerCall): Answered<'account.register'> {
    const cost: Cost = { reason: 'registrations', charges: [[rates.registrations, call.address]] };
    return this.throttle.attempt(cost, async () => {
      const { playerId, kind } = call.identity;
      if (kind !== 'guest') return new Refusal('already_registered');
      const { email, name = call.identity.name } = asked;
      const invitationHash = hashInvitation(asked.invitationToken);
      const admitted = await this.policy.admit({ email, isConfirmed: this.mailer.hasSmtp, invitationHash });
      if (admitted instanceof Refusal) return admitted;
      await this.database.call('accounts.noteLanguage', { playerId, language: call.language });
      const account = { email, name, passwordHash: await hashPassword(asked.password) };
      if (this.mailer.hasSmtp) {
        // An unconfirmed registration holds no name, so this answer reveals nothing about the address.
        if (await findProfile(this.database, 'nameKey', nameKey(name))) return new Refusal('name_taken');
        const offered = await this.links.offerConfirmation({ purpose: 'register', ...account, invitationHash }, call);
        if (offered instanceof Refusal) return offered;
        return offered ? { awaitsConfirmation: true } : new Refusal('already_registered');
      }
      const now = this.clock.now();
      const status = await this.throttle.attempt(probing(call.address), () =>
        this.database.call('accounts.register', { playerId, ...account, ...admitted, nameKey: nameKey(name), now }),
      );
      if (status instanceof Refusal) return status;
      if (status === 'no_invitation') return invitationGone;
      if (status !== 'done') return new Refusal(status);
      await this.changes.announce(playerId);
      return { awaitsConfirmation: false };
    });
  }

  /** Opens no session: whoever reads the mail need not be the one who chose the password. */
  confirm(asked: Asked<'account.confirm'>, call: Call): Answered<'account.confirm'> {
    return this.throttle.attempt(guessing(call.address), async (): Answered<'account.confirm'> => {
      const link = await findLink(this.database, hashToken(asked.token), this.clock.now());
      if (link?.purpose === 'address') return this.credentials.confirmEmail(link, call);
      if (link?.purpose !== 'register' || link.name === null) return new Refusal('bad_link');
      // Asked again, since the rules may have changed, or the invitation gone, while the mail waited.
      const { email, invitationHash } = link;
      const admitted = await this.policy.admit({ email, isConfirmed: true, invitationHash });
      if (admitted instanceof Refusal) return admitted;
      const name = asked.name ?? link.name;
      const confirmation = { tokenHash: link.tokenHash, name, nameKey: nameKey(name), now: this.clock.now() };
      const status = await this.database.call('accounts.confirmRegistration', { ...confirmation, ...admitted });
      if (status === 'no_invitation') return invitationGone;
      if (status !== 'done') return new Refusal(status);
      await this.changes.announce(link.playerId);
      return { confirmed: 'registration', email };
    });
  }
}
