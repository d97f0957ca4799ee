import { existsSync } from 'node:fs';
import { chmod, mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type PGlite, type Transaction, types } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { StartupError } from '../../startup-error.ts';
import { type OwnerTransaction, parsers } from '../driver.ts';
import { ROOM, requireRoom } from './disk.ts';
import { fillFolder } from './empty-folder.ts';
import { startPGlite } from './start-pglite.ts';

/** The Postgres inside the PGlite that package.json pins. */
const MAJOR = '19';

/** What a DATA_DIR holds when it serves nothing else. */
const OWN_ENTRY = /^(postgres.*|run|backups|mail|lost\+found)$/;

/** PGlite would take a string bound to jsonb for JSON text; postgres.js takes it for a JSON string. */
const serializers = { [types.JSONB]: (value: unknown): string => JSON.stringify(value) };

/** Starts PGlite, as the owner, on the database under `dataDir`. The caller holds the folder's lock. */
export async function openFolder(dataDir: string, logger: Logger): Promise<PGlite> {
  const folder = resolve(dataDir, 'postgres');
  if (!existsSync(folder)) {
    requireRoom(dataDir, ROOM.setUp);
    await setUp(folder, logger);
  }
  await checkVersion(folder);
  // PGlite makes its files writable by everyone, whatever the umask, so only the folders keep others out.
  await makePrivate(folder);
  if ((await readdir(dataDir)).every((name) => OWN_ENTRY.test(name))) await makePrivate(dataDir);
  return startPGlite(folder, { parsers, serializers });
}

/** A set-up that is cut short leaves a folder that never opens, so it is made under another name and then renamed. */
async function setUp(folder: string, logger: Logger): Promise<void> {
  logger.info({ folder }, 'Setting up the embedded database');
  const aside = `${folder}.new`;
  await rm(aside, { recursive: true, force: true });
  await mkdir(aside, { mode: 0o700 });
  await fillFolder(aside);
  await rename(aside, folder);
}

/** Only a folder's owner may change its mode. A mounted volume may belong to another, who then decides. */
async function makePrivate(folder: string): Promise<void> {
  const { uid, mode } = await stat(folder);
  if (uid === process.getuid?.() && (mode & 0o077) !== 0) await chmod(folder, 0o700);
}

async function checkVersion(folder: string): Promise<void> {
  const file = resolve(folder, 'PG_VERSION');
  if (!existsSync(file))
    throw new StartupError(`${folder} is not a database: move it away, or choose another DATA_DIR.`);
  const major = (await readFile(file, 'utf8')).trim();
  if (major === MAJOR) return;
  throw new StartupError(
    `${folder} was made by PostgreSQL ${major}, and this build embeds ${MAJOR}: open it with the release of Parlour that made it.`,
  );
}

export class EmbeddedTransaction implements OwnerTransaction {
  constructor(private readonly transaction: Pick<Transaction, 'query' | 'exec'>) {}

  async query<Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
    return (await this.transaction.query<Row>(text, [...parameters])).rows;
  }

  async script(text: string): Promise<void> {
    await this.transaction.exec(text);
  }
}
