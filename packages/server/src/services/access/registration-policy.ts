import { invalidInput, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { readDomains } from '../../data/access.ts';
import type { Database } from '../../db/database.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import { unlessChanged } from '../../system/versions.ts';
import { guestsAllowed, registrationAllowed } from './constants.ts';
import { isAtDomain, parseDomain } from './domains.ts';
import { hashInvitation, type Invitations } from './invitations.ts';

interface Applicant {
  readonly email: string;
  /** The address is, or will be, proved to be theirs before the account is made. */
  readonly isConfirmed: boolean;
  readonly invitationHash: string | null;
}

/** Who may make an account, and with which address. */
export class RegistrationPolicy {
  constructor(
    private readonly database: Database,
    private readonly invitations: Invitations,
    private readonly mailer: Mailer,
    private readonly constants: ConstantReader,
  ) {}

  /**
   * Whether an account may be made. It gives the invitation if that is needed, and the procedure that makes the
   * account must then hand it to `access.use_invitation`.
   */
  async admit(applicant: Applicant): Promise<{ invitationHash: string | null } | Refusal<'forbidden'>> {
    const { email, isConfirmed, invitationHash } = applicant;
    const refusal = this.constants.get(registrationAllowed)
      ? await this.refuseAddress(email, isConfirmed)
      : new Refusal('forbidden', { reason: 'registration' });
    if (!refusal) return { invitationHash: null };
    if (invitationHash === null) return refusal;
    return (await this.invitations.isOpen(invitationHash)) ? { invitationHash } : invitationGone;
  }

  /** The rule of the mail domains alone. Null is no address. */
  async refuseAddress(email: string | null, isConfirmed: boolean): Promise<Refusal<'forbidden'> | null> {
    const { domains } = await readDomains(this.database);
    if (domains.length === 0) return null;
    if (email === null || !isAtDomain(email, domains)) return new Refusal('forbidden', { reason: 'domain', domains });
    return isConfirmed ? null : new Refusal('forbidden', { reason: 'unconfirmed' });
  }

  /** An account at one of the domains stays at one, or a single mailbox could pass accounts to any number of others. */
  async refuseMove(from: string | null, to: string): Promise<Refusal<'forbidden'> | null> {
    const { domains } = await readDomains(this.database);
    const leaves = from !== null && isAtDomain(from, domains) && !isAtDomain(to, domains);
    return leaves ? new Refusal('forbidden', { reason: 'domain', domains }) : null;
  }

  async describe({ invitationToken }: Asked<'registration.get'>): Answered<'registration.get'> {
    const { domains } = await readDomains(this.database);
    const open = this.constants.get(registrationAllowed) && (domains.length === 0 || this.mailer.hasSmtp);
    const invited = await this.invitations.isOpen(hashInvitation(invitationToken));
    return { open, domains: open ? domains : [], invited };
  }

  switches(): { guests: boolean; registration: boolean } {
    return { guests: this.constants.get(guestsAllowed), registration: this.constants.get(registrationAllowed) };
  }

  async overview(): Answered<'access.get'> {
    return { ...this.switches(), ...(await readDomains(this.database)), sendsMail: this.mailer.hasSmtp };
  }

  async setDomains(asked: Asked<'access.setDomains'>): Answered<'access.setDomains'> {
    const parsed = new Set<string>();
    for (const [index, typed] of asked.domains.entries()) {
      const domain = parseDomain(typed);
      if (domain === null) return invalidInput(`domains.${index}`, `“${typed}” is not a domain such as example.com`);
      parsed.add(domain);
    }
    const domains = [...parsed];
    const version = await unlessChanged(this.database.call('access.setDomains', { domains, version: asked.version }));
    return version === 'changed_meanwhile' ? new Refusal(version) : { domains, version };
  }
}

export const invitationGone = new Refusal('forbidden', { reason: 'invitation' });
