import { EventEmitter } from 'node:events';
import { Refusal } from '@parlour/protocol';
import type { Answered, Asked, Call } from '../../call.ts';
import { type AdministratorIdentity, findAdminSession } from '../../data/administrators.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { dayMs, hourMs } from '../../system/durations.ts';
import { hashPassword, verifyPassword } from '../../system/passwords.ts';
import type { Reloadable, Reloader } from '../../system/reloader.ts';
import { inBatches, type Schedule } from '../../system/ticker/task.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import type { Audit } from './audit.ts';
import { recoveryHashOf } from './codes.ts';
import { auditRetentionDays, sessionHours } from './constants.ts';
import type { Proof, Proofs } from './proofs.ts';

const prunedAtOnce = 5000;
/** In a hint, in place of an administrator's id. */
const everyone = '*';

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
    private readonly proofs: Proofs,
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
      reload: async () => this.announceAll(),
      reloadOne: (id) => (id === everyone ? this.announceAll() : this.emit('change', id)),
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

  invalidateAll(): void {
    this.invalidate(everyone);
  }

  logIn({ email, ...typed }: Asked<'admin.login'>, address: string): Answered<'admin.login'> {
    return this.proofs.guess(canonicalEmail(email), address, (stored) => {
      const input = typed.code ? { code: recoveryHashOf(typed.code) ? 'a recovery code' : 'an app’s code' } : {};
      // An unknown address is not recorded: it may be a password, typed in the wrong field.
      const entry = { actor: stored?.email ?? 'stranger', address, command: 'admin.login', input };
      return this.audit.record(entry, () => this.proofs.check(stored, typed, (proof) => this.open(proof)));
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
    return this.proofs.guess(email, call.address, async (stored) => {
      const provenHash = stored?.passwordHash;
      if (!(await verifyPassword(asked.currentPassword, provenHash))) return new Refusal('bad_credentials');
      const change = { email, passwordHash: await hashPassword(asked.password), provenHash, keptTokenHash };
      const result = await this.database.call('administrators.setPassword', change);
      if (result.status !== 'changed') return new Refusal('bad_credentials');
      this.invalidate(result.id);
      return {};
    });
  }

  private announceAll(): void {
    for (const id of this.seen) this.emit('change', id);
  }

  private async open(proof: Proof): Answered<'admin.login'> {
    const token = newToken();
    const now = this.clock.now();
    const session = { tokenHash: hashToken(token), expiresAt: now + this.constants.get(sessionHours) * hourMs, now };
    const status = await this.database.call('administrators.openSession', { ...proof, ...session });
    return status === 'opened' ? { token } : new Refusal(status);
  }
}
