import { EventEmitter } from 'node:events';
import { Refusal } from '@parlour/protocol';
import type { Answered, Asked, Call } from '../../call.ts';
import {
  type AdministratorIdentity,
  findAdminSession,
  findCredentials,
  type StoredCredentials,
} from '../../data/administrators.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { dayMs, hourMs } from '../../system/durations.ts';
import { hashPassword, verifyPassword } from '../../system/passwords.ts';
import type { Reloadable, Reloader } from '../../system/reloader.ts';
import { inBatches, type Schedule } from '../../system/ticker/task.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import type { Throttle } from '../throttle.ts';
import type { Audit } from './audit.ts';
import { auditRetentionDays, failuresPerAddress, failuresPerEmail, sessionHours } from './constants.ts';

type Guess<Answer> = Promise<Answer | Refusal<'bad_credentials' | 'rate_limited'>>;

const prunedAtOnce = 5000;

export function canonicalEmail(email: string): string {
  return email.trim().toLowerCase();
}

/** Emits `change`, on every node, for an administrator whose privileges or sessions may have changed. */
export class AdminSessions extends EventEmitter<{ change: [administratorId: string] }> {
  private readonly reloadable: Reloadable;
  /** Whoever may have a socket open on this node. */
  private readonly seen = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
    private readonly throttle: Throttle,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    reloader: Reloader,
    schedule: Schedule,
  ) {
    super();
    this.reloadable = reloader.register({
      topic: 'administrators',
      task: {
        name: 'administrators.reread',
        description: 'Checks administrators’ open sockets again, in case a session has expired or a hint was lost.',
        schedule: { everyTicks: 15 },
      },
      reload: async () => {
        for (const id of this.seen) this.emit('change', id);
      },
      reloadOne: (id) => this.emit('change', id),
    });
    schedule.add({
      name: 'administrators.cleanUp',
      description: 'Deletes expired sessions and set-up links, and old entries of the audit log.',
      schedule: { cron: '17 * * * *' },
      scope: 'cluster',
      run: async (signal) => {
        await database.call('administrators.clearExpired', { now: clock.now() });
        const before = clock.now() - constants.get(auditRetentionDays) * dayMs;
        return inBatches(prunedAtOnce, signal, (limit) =>
          database.call('administrators.pruneAudit', { before, limit }),
        );
      },
    });
  }

  invalidate(administratorId: string): void {
    void this.reloadable.invalidate(administratorId);
  }

  logIn({ email: typed, password }: Asked<'admin.login'>, address: string): Guess<{ token: string }> {
    const email = canonicalEmail(typed);
    return this.guess(email, address, (stored) => {
      // An unknown address is not recorded: it may be a password, typed in the wrong field.
      const entry = { actor: stored?.email ?? 'stranger', address, command: 'admin.login', input: {} };
      return this.audit.record(entry, () => this.open(stored, password));
    });
  }

  /** Null if the token opens no session. */
  async authenticate(token: string): Promise<AdministratorIdentity | null> {
    const identity = await findAdminSession(this.database, hashToken(token), this.clock.now());
    if (identity) this.seen.add(identity.administratorId);
    return identity ?? null;
  }

  async logOut({ tokenHash, administratorId }: AdministratorIdentity): Answered<'admin.logout'> {
    await this.database.call('administrators.closeSession', { tokenHash });
    this.invalidate(administratorId);
    return {};
  }

  /** Ends the administrator's other sessions. */
  changePassword(
    asked: Asked<'admin.changePassword'>,
    call: Call<AdministratorIdentity>,
  ): Answered<'admin.changePassword'> {
    const { email, tokenHash: keptTokenHash } = call.identity;
    return this.guess<Record<string, never>>(email, call.address, async (stored) => {
      const provenHash = stored?.passwordHash;
      if (!(await verifyPassword(asked.currentPassword, provenHash))) return new Refusal('bad_credentials');
      const change = { email, passwordHash: await hashPassword(asked.password), provenHash, keptTokenHash };
      const result = await this.database.call('administrators.setPassword', change);
      if (result.status !== 'changed') return new Refusal('bad_credentials');
      this.invalidate(result.id);
      return {};
    });
  }

  /** Guesses count against one stored password, so a new password starts afresh. */
  private async guess<Answer>(
    email: string,
    address: string,
    work: (stored: StoredCredentials | undefined) => Guess<Answer>,
  ): Guess<Answer> {
    const stored = await findCredentials(this.database, email);
    const charges = [
      [failuresPerAddress, address],
      [failuresPerEmail, hashToken(`${email} ${stored?.passwordHash}`)],
    ] as const;
    return this.throttle.attempt({ reason: 'guesses', charges, counts: (answer) => answer instanceof Refusal }, () =>
      work(stored),
    );
  }

  private async open(stored: StoredCredentials | undefined, password: string): Guess<{ token: string }> {
    const verified = await verifyPassword(password, stored?.passwordHash);
    if (!stored || !verified) return new Refusal('bad_credentials');
    const token = newToken();
    const now = this.clock.now();
    const proof = { administratorId: stored.administratorId, provenHash: stored.passwordHash };
    const session = { tokenHash: hashToken(token), expiresAt: now + this.constants.get(sessionHours) * hourMs, now };
    const status = await this.database.call('administrators.openSession', { ...proof, ...session });
    return status === 'opened' ? { token } : new Refusal('bad_credentials');
  }
}
