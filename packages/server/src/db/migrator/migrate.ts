import type { Logger } from 'pino';
import { StartupError } from '../../startup-error.ts';
import type { OwnerTransaction, Queryable } from '../driver.ts';
import { createDefinitions, definitionsAreCurrent, dropDefinitions } from './definitions.ts';
import { fileFailure, type Migration, type Release } from './release.ts';
import { adoptOwner, ensureRole, grantRights, warnOfTableRights } from './role.ts';

/** "parl" in ASCII. Every build, of any age, must take the same advisory lock. */
export const MIGRATION_LOCK = 0x7061726c;

interface Serving {
  /** The login that will serve, when it is not the one that migrates. */
  readonly login?: string;
  /** False to make no role, and serve with the owner's rights. */
  readonly restrictedRole?: boolean;
}

type Applied = Omit<Migration, 'sql'>;

/**
 * Brings the database up to the release, within the caller's transaction, and gives the name of the role to serve as.
 */
export async function migrate(
  owner: OwnerTransaction,
  release: Release,
  logger: Logger,
  { login, restrictedRole = true }: Serving = {},
): Promise<string> {
  await takeLock(owner, logger);
  const role = restrictedRole ? await ensureRole(owner, login) : null;
  const applied = await readLedger(owner);
  checkHistory(applied, release);
  const revision = applied.at(-1)?.revision ?? 0;
  if (revision > release.revision) {
    logger.warn(
      { database: revision, build: release.revision },
      'The database is newer than this build, and left as it is',
    );
  } else {
    await upgrade(owner, applied, release, logger);
  }
  await grantRights(owner, role);
  if (role === null) return adoptOwner(owner, login, logger);
  if (login !== undefined) await warnOfTableRights(owner, login, logger);
  return role;
}

export async function takeLock(owner: OwnerTransaction, logger: Logger): Promise<void> {
  if ((await owner.query(`select 1 where pg_try_advisory_xact_lock(${MIGRATION_LOCK})`)).length > 0) return;
  logger.info('Waiting for another node to finish migrating');
  await owner.query(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
}

export async function readLedger(owner: Queryable): Promise<Applied[]> {
  const ledger = await owner.query(
    `select 1 from pg_tables where schemaname = 'migrations' and tablename = 'migration'`,
  );
  if (ledger.length === 0) return [];
  return owner.query<Applied>(
    'select revision, name, checksum, oldest_revision as "oldestRevision" from migrations.migration order by revision',
  );
}

function checkHistory(applied: readonly Applied[], release: Release): void {
  const needed = Math.max(0, ...applied.map(({ oldestRevision }) => oldestRevision));
  if (needed > release.revision) {
    throw new StartupError(
      `This build (revision ${release.revision}) is too old for the database, which needs revision ${needed} or later: upgrade Parlour.`,
    );
  }
  for (const { revision, name, checksum } of applied) {
    if (revision > release.revision) continue;
    const ours = release.migrations.find((migration) => migration.revision === revision);
    if (ours?.checksum === checksum) continue;
    throw new StartupError(
      `Migration ${name} has ${ours ? 'changed' : 'gone'} since it was applied to this database: restore the file, and put changes in a new migration.`,
    );
  }
}

async function upgrade(
  owner: OwnerTransaction,
  applied: readonly Applied[],
  release: Release,
  logger: Logger,
): Promise<void> {
  const pending = release.migrations.filter(({ revision }) => !applied.some((done) => done.revision === revision));
  if (pending.length === 0 && (await definitionsAreCurrent(owner, release))) return;
  logger.info({ migrations: pending.map(({ name }) => name), revision: release.revision }, 'Migrating the database');
  // Views go first: they would keep a migration from altering the columns that they read.
  if (applied.length > 0) await dropDefinitions(owner);
  for (const migration of pending) await applyMigration(owner, migration);
  await createDefinitions(owner, release);
}

export async function applyMigration(owner: OwnerTransaction, migration: Migration): Promise<void> {
  await owner.script(migration.sql).catch((cause: unknown) => {
    throw fileFailure(migration, cause);
  });
  await owner.query(
    'insert into migrations.migration (revision, name, checksum, oldest_revision) values ($1, $2, $3, $4)',
    [migration.revision, migration.name, migration.checksum, migration.oldestRevision],
  );
}
