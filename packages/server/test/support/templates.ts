// Setting a database up and migrating it take seconds, so each is done once and tests take copies.
import { createHash, randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { openFolder } from '../../src/db/embedded/folder.ts';
import { openDatabase } from '../../src/db/open.ts';
import { connect } from '../../src/db/postgres/connect.ts';

const root = fileURLToPath(new URL('../../../..', import.meta.url));
const cache = join(root, 'node_modules/.cache/parlour/templates');
const logger = pino({ level: 'silent' });
const keepUnusedMs = 24 * 3_600_000;

// A template's name holds a checksum of everything that decides its content, so none is ever stale.
const setUpBy = [
  'node_modules/@electric-sql/pglite/package.json',
  'packages/server/src/db/embedded',
  'packages/server/test/support/templates.ts',
];
const emptyChecksum = checksumOf(setUpBy);
const migratedChecksum = checksumOf([...setUpBy, 'packages/server/src/db', 'migrations']);

function checksumOf(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesAt(join(root, path)))) {
    hash.update(`${relative(root, file)}\0`).update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 16);
}

function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** A data folder that PGlite has set up, with nothing in it. */
export function emptyFolder(): Promise<string> {
  return cachedFolder(`empty-${emptyChecksum}`, async (dataDir) => {
    await (await openFolder(dataDir, logger)).close();
  });
}

/** A data folder that this build has migrated. */
export function migratedFolder(): Promise<string> {
  return cachedFolder(`migrated-${migratedChecksum}`, async (dataDir) => {
    copyFolder(await emptyFolder(), dataDir);
    await (await openDatabase({ dataDir, logger })).close();
  });
}

/** `fs.cp` is several times slower on a thousand small files. */
export function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true, mode: 0o700 });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    (entry.isDirectory() ? copyFolder : copyFileSync)(join(from, entry.name), join(to, entry.name));
  }
}

/** A template takes its name only once it is whole, and never changes, so any number of runs can share the cache. */
async function cachedFolder(name: string, fill: (dataDir: string) => Promise<void>): Promise<string> {
  const template = join(cache, name);
  if (existsSync(template)) {
    await utimes(template, new Date(), new Date());
    return template;
  }
  await mkdir(cache, { recursive: true });
  await removeUnusedFolders();
  const aside = await mkdtemp(`${template}-`);
  try {
    await fill(aside);
    await rename(aside, template).catch((error: unknown) => {
      // Another run may have got there first.
      if (!existsSync(template)) throw error;
    });
  } finally {
    await rm(aside, { recursive: true, force: true });
  }
  return template;
}

async function removeUnusedFolders(): Promise<void> {
  for (const name of await readdir(cache)) {
    const folder = join(cache, name);
    const usedAt = (await stat(folder).catch(() => null))?.mtimeMs ?? Date.now();
    if (Date.now() - usedAt < keepUnusedMs) continue;
    // Renamed first, so that a removal that is cut short leaves no half template.
    const doomed = join(cache, `unused-${randomBytes(6).toString('hex')}`);
    await rename(folder, doomed).catch(() => {});
    await rm(doomed, { recursive: true, force: true });
  }
}

/** Runs that share a cluster have a template each, so that each can drop its own. */
function templatePrefix(): string {
  return `parlour_template_${process.env.PARLOUR_TEST_RUN}_`;
}

/** The name of a database in this cluster that this build has migrated. */
export async function migratedTemplate(clusterUrl: string): Promise<string> {
  const name = templatePrefix() + migratedChecksum;
  const sql = connect(clusterUrl, { max: 1 });
  try {
    // Held until the connection ends.
    await sql.unsafe(`select pg_advisory_lock(hashtext('${name}'))`);
    if ((await sql.unsafe(`select from pg_database where datname = '${name}'`)).length > 0) return name;
    const aside = `${name}_new`;
    await sql.unsafe(`drop database if exists ${aside} with (force)`);
    await sql.unsafe(`create database ${aside} template template0 encoding 'UTF8'`);
    await migrateWithoutRole(clusterUrl, aside);
    await sql.unsafe(`alter database ${aside} rename to ${name}`);
    return name;
  } finally {
    await sql.end();
  }
}

/** The server's role is named after its database. Each copy makes its own, and must grant nothing to another. */
async function migrateWithoutRole(clusterUrl: string, name: string): Promise<void> {
  const url = Object.assign(new URL(clusterUrl), { pathname: name }).href;
  await (await openDatabase({ url, dataDir: '', logger })).close();
  const sql = connect(url, { max: 1 });
  await sql.unsafe(`drop owned by ${name}_server; drop role ${name}_server`).finally(() => sql.end());
}

/** Drops what this run's `migratedTemplate` has made in a cluster that outlives it. */
export async function dropTemplates(clusterUrl: string): Promise<void> {
  const sql = connect(clusterUrl, { max: 1 });
  try {
    const made = await sql.unsafe(`select datname from pg_database where starts_with(datname, '${templatePrefix()}')`);
    for (const { datname } of made) await sql.unsafe(`drop database ${datname} with (force)`);
  } finally {
    await sql.end();
  }
}
