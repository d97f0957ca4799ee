import { StartupError } from '../../startup-error.ts';
import type { OwnerTransaction } from '../driver.ts';
import { createDefinitions, dropDefinitions } from '../migrator/definitions.ts';
import { applyMigration, readLedger, takeLock } from '../migrator/migrate.ts';
import { type Migration, type Release, readRelease } from '../migrator/release.ts';
import type { DatabaseSettings } from '../open.ts';
import { type Catalogue, listNames, readCatalogue } from './catalogue.ts';
import { readBackup } from './file.ts';
import type { Manifest, OnProgress } from './format.ts';
import { load } from './load.ts';
import { withOwner } from './owner.ts';

/** A node sends a heartbeat twice a second, so one that is silent this long has stopped. */
const SILENT_SECONDS = 10;
const PEOPLE = { 'accounts.player': 'players', 'administrators.administrator': 'administrators' };

export interface RestoreOptions {
  /** Whether a database that holds players or administrators may be discarded. */
  readonly replace: boolean;
  readonly onChecking: OnProgress;
  readonly onLoading: OnProgress;
}

/**
 * Reads the file through, and then rebuilds the database from it in one transaction: all of it or nothing. Rights are
 * left to the server, which sets them at every start.
 */
export async function restoreBackup(
  settings: DatabaseSettings,
  file: string,
  { replace, onChecking, onLoading }: RestoreOptions,
): Promise<Manifest> {
  const release = await readRelease(settings.migrationsDir);
  const manifest = await readBackup(file, onChecking);
  const earlier = migrationsOf(manifest, release);
  const later = release.migrations.filter((migration) => !earlier.includes(migration));

  async function rebuild(owner: OwnerTransaction): Promise<void> {
    await takeLock(owner, settings.logger);
    if ((await readLedger(owner)).length > 0) {
      const present = await readCatalogue(owner, release);
      // The embedded database's lock already keeps servers out.
      if (settings.url) await refuseIfServed(owner, present);
      if (!replace) await refuseIfPopulated(owner, present);
      await clear(owner, present);
    }
    for (const migration of earlier) await applyMigration(owner, migration);
    const catalogue = await readCatalogue(owner, { ...release, migrations: earlier });
    await load(owner, file, manifest, catalogue, onLoading);
    for (const migration of later) await applyMigration(owner, migration);
    await createDefinitions(owner, release);
  }

  await withOwner(settings, (owner) => owner.transact(rebuild));
  return manifest;
}

function migrationsOf(manifest: Manifest, release: Release): Migration[] {
  if (manifest.revision > release.revision) {
    throw new StartupError(
      `The backup is from a later release (revision ${manifest.revision}) than this build (revision ${release.revision}): upgrade Parlour.`,
    );
  }
  return manifest.migrations.map(({ revision, name, checksum }) => {
    const ours = release.migrations.find((migration) => migration.revision === revision);
    if (ours?.checksum === checksum) return ours;
    throw new StartupError(
      `The backup's migration ${name} is not this build's: restore it with the build that made it.`,
    );
  });
}

/** The tables go without `cascade`, so that an operator's own view stops the restore rather than vanishing. */
async function clear(owner: OwnerTransaction, { schemas, tables }: Catalogue): Promise<void> {
  await dropDefinitions(owner);
  await owner.script(`drop table ${listNames(tables)}; drop schema ${schemas.join(', ')} cascade`);
}

async function refuseIfServed(owner: OwnerTransaction, catalogue: Catalogue): Promise<void> {
  if (!has(catalogue, 'operations.node')) return;
  const [node] = await owner.query<{ host: string }>(
    `select host from operations.node
     where seen_at > (select now from clock.readings) - ${SILENT_SECONDS * 1000} limit 1`,
  );
  if (node === undefined) return;
  throw new StartupError(
    `Parlour is running on this database, at ${node.host}: stop every node. One that was killed counts for ${SILENT_SECONDS} seconds more.`,
  );
}

async function refuseIfPopulated(owner: OwnerTransaction, catalogue: Catalogue): Promise<void> {
  for (const [table, people] of Object.entries(PEOPLE)) {
    if (has(catalogue, table) && (await owner.query(`select 1 from ${table} limit 1`)).length > 0) {
      throw new StartupError(`The database already holds ${people}. To discard all that it holds, add --replace.`);
    }
  }
}

/** The database may be of any revision. */
function has({ tables }: Catalogue, table: string): boolean {
  return tables.some(({ name }) => name === table);
}
