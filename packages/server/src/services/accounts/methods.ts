import { Refusal } from '@parlour/protocol';
import type { Answered } from '../../call.ts';
import { findProofs, type PlayerIdentity } from '../../data/accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { passwordsAllowed } from './constants.ts';

/** Which ways to sign in the server offers, and which an account has. */
export class SignInMethods {
  /** `provider` is the identity provider's name, or null if there is none. */
  constructor(
    readonly provider: string | null,
    private readonly database: Database,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
  ) {}

  /** With no provider, passwords stay on: they are the only way in. */
  offered(): { provider: string | null; passwords: boolean } {
    return { provider: this.provider, passwords: this.provider === null || this.constants.get(passwordsAllowed) };
  }

  refusePasswords(): Refusal<'forbidden'> | null {
    return this.offered().passwords ? null : new Refusal('forbidden', { reason: 'passwords_off' });
  }

  async of({ sessionId }: PlayerIdentity): Answered<'account.methods'> {
    const proofs = await findProofs(this.database, sessionId);
    if (!proofs) return new Refusal('not_registered');
    const { hasPassword, provenUntil } = proofs;
    const linked = proofs.linked && this.provider !== null;
    // An account whose provider has been removed has only its devices, as a guest does.
    return { hasPassword, linked, proven: linked ? (provenUntil ?? 0) > this.clock.now() : !hasPassword };
  }
}
