import { randomInt } from 'node:crypto';
import { Refusal } from '@parlour/protocol';
import type { Asked, Call } from '../../../call.ts';
import { type Account, findAccount, findAccountOf, findProfile, type Person } from '../../../data/accounts.ts';
import { readRecord } from '../../../data/states.ts';
import type { Database } from '../../../db/database.ts';
import type { Clock } from '../../../system/clock/clock.ts';
import type { ConstantReader } from '../../../system/constants/constant.ts';
import { newId } from '../../../system/ids.ts';
import { verifyPassword } from '../../../system/passwords.ts';
import type { RegistrationPolicy } from '../../access/registration-policy.ts';
import type { Throttle } from '../../throttle.ts';
import { providerRegistration } from '../constants.ts';
import { guessing } from '../costs.ts';
import type { Credentials } from '../credentials.ts';
import { nameKey } from '../name-key.ts';
import { neutralName } from '../profile.ts';
import { numberedName } from './person.ts';

type Choice = Pick<Asked<'oidc.finish'>, 'password' | 'separate'>;
type Refused = Refusal<
  'email_taken' | 'bad_credentials' | 'wrong_identity' | 'forbidden' | 'banned' | 'disabled' | 'rate_limited'
>;

/** Finds or makes the account of someone whom the provider vouches for. An address alone never opens one. */
export class Identities {
  constructor(
    private readonly database: Database,
    private readonly policy: RegistrationPolicy,
    private readonly credentials: Credentials,
    private readonly throttle: Throttle,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
  ) {}

  async accountOf(person: Person, guestId: string | null, choice: Choice, call: Call): Promise<Account | Refused> {
    const known = await findAccountOf(this.database, person);
    if (known) return known;
    const { email } = person;
    const holder = email === undefined ? undefined : await findAccount(this.database, 'email', email);
    if (holder?.passwordHash && !choice.separate) {
      if (choice.password === undefined) return new Refusal('email_taken', { email });
      return this.claim(holder, choice.password, person, call);
    }
    const refusal =
      (await this.refuseNewcomer([guestId ?? undefined, holder?.playerId])) ??
      (await this.policy.refuseAddress(email ?? null, true));
    if (refusal) return refusal;
    await this.register(holder ? { ...person, email: undefined } : person, guestId);
    // Whether it was made here, or by a rival for the identity or the address, the answer is now stored.
    return this.accountOf(person, guestId, choice, call);
  }

  /** Counts with the log-ins for that address, so that it offers no further guesses. */
  private claim(holder: Account, password: string, person: Person, call: Call): Promise<Account | Refused> {
    return this.throttle.attempt(guessing(call.address, `email ${holder.email}`, holder.passwordHash), async () => {
      if (!(await verifyPassword(password, holder.passwordHash))) {
        return new Refusal('bad_credentials', { email: holder.email });
      }
      return (await this.credentials.setIdentity(holder, person, call)) ?? holder;
    });
  }

  /** `playerIds` are who the newcomer may have been until now: a new account must not end a ban or a lock. */
  private async refuseNewcomer(playerIds: readonly (string | undefined)[]): Promise<Refused | null> {
    if (!this.constants.get(providerRegistration)) return new Refusal('forbidden', { reason: 'no_new_accounts' });
    for (const playerId of playerIds) {
      const record = playerId === undefined ? undefined : await readRecord(this.database, playerId);
      if (record?.standing === 'banned') return new Refusal('banned');
      if (record?.standing === 'locked') return new Refusal('disabled');
    }
    return null;
  }

  private async register({ issuer, subject, email, name }: Person, guestId: string | null): Promise<void> {
    const profile = guestId && (await findProfile(this.database, 'id', guestId));
    const wanted = profile && !profile.unnamed ? profile.name : name;
    const now = this.clock.now();
    const account = { playerId: newId(now), issuer, subject, email: email ?? null, guestId, now };
    for (const name of namesLike(wanted)) {
      const status = await this.database.call('accounts.registerIdentity', {
        ...account,
        name,
        nameKey: nameKey(name),
      });
      if (status !== 'name_taken') return;
    }
  }
}

/** Ada, Ada 2 to Ada 9, a few with four digits, and then neutral names. */
function* namesLike(wanted: string | undefined): Generator<string> {
  if (wanted !== undefined) {
    yield wanted;
    for (let tried = 2; tried < 15; tried++) yield numberedName(wanted, tried < 10 ? tried : randomInt(1000, 10_000));
  }
  for (;;) yield neutralName();
}
