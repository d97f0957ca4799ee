import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import manifest from '../package.json' with { type: 'json' };
import { fillFolder, packFolder, packName } from '../packages/server/src/db/embedded/empty-folder.ts';
import { root } from './build-stamp.js';

const cache = join(root, 'node_modules/.cache/parlour');

/** Packs an empty embedded database. That takes seconds, so it is done once for each version of PGlite and of the pack. */
export async function buildEmptyDatabase(outdir: string): Promise<void> {
  const hash = createHash('sha256')
    .update(manifest.dependencies['@electric-sql/pglite'])
    .update(readFileSync(join(root, 'packages/server/src/db/embedded/empty-folder.ts')));
  const cached = join(cache, `${hash.digest('hex').slice(0, 16)}-${packName}`);
  if (!existsSync(cached)) {
    const pack = await packNewFolder();
    mkdirSync(cache, { recursive: true });
    // Builds may run side by side, and none must read half a file.
    writeFileSync(`${cached}.${process.pid}`, pack);
    renameSync(`${cached}.${process.pid}`, cached);
  }
  copyFileSync(cached, join(outdir, packName));
}

async function packNewFolder(): Promise<string> {
  // Optimising the WebAssembly would take longer than running it.
  setFlagsFromString('--liftoff-only');
  const folder = mkdtempSync(join(tmpdir(), 'parlour-database-'));
  try {
    await fillFolder(folder);
    return await packFolder(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
