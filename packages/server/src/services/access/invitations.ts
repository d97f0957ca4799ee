import { Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { findInvitation, type Invitation, listInvitations } from '../../data/access.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { dayMs } from '../../system/durations.ts';
import { newId } from '../../system/ids.ts';
import { hashToken, newToken } from '../../system/tokens.ts';

const limit = 500;

/** The links by which administrators let people register. */
export class Invitations {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly publicUrl: () => string,
  ) {}

  async create({ days, ...terms }: Asked<'invitations.create'>, createdBy: string): Answered<'invitations.create'> {
    const now = this.clock.now();
    const [id, token, expiresAt] = [newId(now), newToken(), now + days * dayMs];
    const invitation = { ...terms, id, tokenHash: hashToken(token), createdBy, expiresAt };
    const status = await this.database.call('access.invite', { ...invitation, limit, now });
    if (status === 'too_many') return new Refusal('too_large', { reason: 'invitations', limit });
    // The token is in the fragment, which reaches no server's log and no Referer.
    return { id, link: `${this.publicUrl()}register#${token}`, expiresAt };
  }

  async list(): Answered<'invitations.list'> {
    const invitations = (await listInvitations(this.database)).map((invitation) => {
      const { tokenHash: _hash, revokedAt: _revoked, ...shown } = invitation;
      return { ...shown, status: this.statusOf(invitation) };
    });
    return { invitations };
  }

  async revoke(id: string): Answered<'invitations.revoke'> {
    const isKnown = await this.database.call('access.revokeInvitation', { id, now: this.clock.now() });
    return isKnown ? {} : new Refusal('invitation_not_found');
  }

  async isOpen(tokenHash: string | null): Promise<boolean> {
    const invitation = tokenHash === null ? undefined : await findInvitation(this.database, tokenHash);
    return invitation !== undefined && this.statusOf(invitation) === 'open';
  }

  private statusOf({ uses, maxUses, revokedAt, expiresAt }: Invitation): 'open' | 'used' | 'expired' | 'revoked' {
    if (uses >= maxUses) return 'used';
    if (revokedAt !== null) return 'revoked';
    return expiresAt > this.clock.now() ? 'open' : 'expired';
  }
}

export function hashInvitation(token: string | undefined): string | null {
  return token ? hashToken(token) : null;
}
