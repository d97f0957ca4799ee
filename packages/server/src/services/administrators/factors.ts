import { type ErrorCode, invalidInput, Refusal } from '@parlour/protocol';
import type { Answered, Asked, Call } from '../../call.ts';
import type { AdministratorIdentity } from '../../data/administrators.ts';
import type { Database } from '../../db/database.ts';
import type { Audit } from './audit.ts';
import { newRecoveryCodes, newSecret, stepOf } from './codes.ts';
import type { Proof, Proofs, Unproven } from './proofs.ts';
import type { AdminSessions } from './sessions.ts';

type Caller = Call<AdministratorIdentity>;

/** Administrators' second factors: an authenticator app's secret, and recovery codes. */
export class SecondFactors {
  constructor(
    private readonly database: Database,
    private readonly proofs: Proofs,
    private readonly sessions: AdminSessions,
    private readonly audit: Audit,
    private readonly publicUrl: () => string,
  ) {}

  /** Stores nothing, so a set-up that is left halfway, or begun in two tabs, does no harm. */
  offer(email: string): { secret: string; uri: string } {
    return newSecret(email, new URL(this.publicUrl()).hostname);
  }

  async set({ secret, newCode, ...typed }: Asked<'admin.setFactor'>, caller: Caller): Answered<'admin.setFactor'> {
    const step = stepOf(secret, newCode);
    if (step === null) return invalidInput('newCode', 'That is not the app’s present code for this secret');
    const { recoveryCodes, recoveryHashes } = newRecoveryCodes();
    const factor = { secret, step, recoveryHashes, keptTokenHash: caller.identity.tokenHash };
    const refusal = await this.change(typed, caller, (proof) =>
      this.database.call('administrators.setFactor', { ...proof, ...factor }),
    );
    return refusal ?? { recoveryCodes };
  }

  async renewRecoveryCodes(typed: Asked<'admin.newRecoveryCodes'>, caller: Caller): Answered<'admin.newRecoveryCodes'> {
    const { recoveryCodes, recoveryHashes } = newRecoveryCodes();
    const refusal = await this.change(typed, caller, (proof) =>
      this.database.call('administrators.setRecoveryCodes', { ...proof, recoveryHashes }),
    );
    return refusal ?? { recoveryCodes };
  }

  async remove(typed: Asked<'admin.removeFactor'>, caller: Caller): Answered<'admin.removeFactor'> {
    return (
      (await this.change(typed, caller, (proof) => this.database.call('administrators.removeFactor', proof))) ?? {}
    );
  }

  async reset(email: string): Answered<'administrators.resetFactor'> {
    const result = await this.database.call('administrators.resetFactor', { email });
    if (result.id === null) return new Refusal(result.status);
    this.sessions.invalidate(result.id);
    return {};
  }

  /** For whoever runs the server. */
  async rescue(email: string): Promise<'reset' | 'unknown'> {
    const entry = { actor: 'terminal', address: null, command: 'parlour admin --reset-factor', input: { email } };
    return (await this.audit.record(entry, () => this.reset(email))) instanceof Refusal ? 'unknown' : 'reset';
  }

  async require(required: boolean, ownerId: string): Answered<'administrators.requireFactor'> {
    const status = await this.database.call('administrators.requireFactor', { ownerId, required });
    if (status !== 'changed') return new Refusal(status);
    this.sessions.invalidateAll();
    return {};
  }

  /** A session is not enough to change its own factor: that takes the password, and a code of the present factor. */
  private change<Code extends ErrorCode>(
    { currentPassword: password, code }: { currentPassword: string; code?: string | undefined },
    { identity, address }: Caller,
    store: (proof: Proof) => Promise<'changed' | Code>,
  ): Promise<Refusal<Code> | Unproven | null> {
    return this.proofs.guess(identity.email, address, (stored) =>
      this.proofs.check(stored, { password, code }, async (proof) => {
        const status = await store(proof);
        if (status !== 'changed') return new Refusal(status);
        this.sessions.invalidate(identity.administratorId);
        return null;
      }),
    );
  }
}
