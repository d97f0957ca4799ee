import { Refusal } from '@parlour/protocol';
import { findCredentials, type StoredCredentials } from '../../data/administrators.ts';
import type { Database } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import { verifyPassword } from '../../system/passwords.ts';
import { hashToken } from '../../system/tokens.ts';
import type { Throttle } from '../throttle.ts';
import { recoveryHashOf, stepOf } from './codes.ts';
import { failuresPerAddress, failuresPerEmail, wrongCodes } from './constants.ts';

/** What was right a moment ago. The procedure that takes it checks it again under a lock, and spends the code. */
export type Proof = Procedures['administrators.removeFactor']['args'];
export type Unproven = Refusal<'bad_credentials' | 'bad_code' | 'rate_limited'>;

interface Typed {
  readonly password: string;
  readonly code?: string | undefined;
}

/** Checks administrators' passwords and codes, and limits the guessing of both. */
export class Proofs {
  constructor(
    private readonly database: Database,
    private readonly throttle: Throttle,
  ) {}

  /** Guesses count against one stored password, so a new password starts afresh. */
  async guess<Answer>(
    email: string,
    address: string,
    work: (stored: StoredCredentials | undefined) => Promise<Answer>,
  ): Promise<Answer | Refusal<'rate_limited'>> {
    const stored = await findCredentials(this.database, email);
    const charges = [
      [failuresPerAddress, address],
      [failuresPerEmail, hashToken(`${email} ${stored?.passwordHash}`)],
    ] as const;
    return this.throttle.attempt({ reason: 'guesses', charges, counts: isFailure }, () => work(stored));
  }

  /** Call within `guess`. The password comes first, so that a stranger learns nothing of a factor and spends no guess at it. */
  async check<Answer>(
    stored: StoredCredentials | undefined,
    { password, code }: Typed,
    work: (proof: Proof) => Promise<Answer>,
  ): Promise<Answer | Unproven> {
    const verified = await verifyPassword(password, stored?.passwordHash);
    if (!stored || !verified) return new Refusal('bad_credentials');
    const { administratorId, passwordHash: provenHash, factorSecret: secret } = stored;
    if (secret === null || !code) return work({ administratorId, provenHash });

    // Outside the limit on codes, so that they still open an account whose app has been guessed at.
    const recoveryHash = recoveryHashOf(code);
    if (recoveryHash) return work({ administratorId, provenHash, provenCode: { recoveryHash } });

    const charges = [[wrongCodes, hashToken(`${provenHash} ${secret}`)]] as const;
    return this.throttle.attempt<Answer | Unproven>({ reason: 'codes', charges, counts: isFailure }, async () => {
      const step = stepOf(secret, code);
      if (step === null) return new Refusal('bad_code');
      return work({ administratorId, provenHash, provenCode: { secret, step } });
    });
  }
}

/** Being asked for a code is the first half of an ordinary log-in. */
function isFailure(answer: unknown): boolean {
  return answer instanceof Refusal && answer.code !== 'code_required';
}
