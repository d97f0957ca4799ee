import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { packName } from '../packages/server/src/db/embedded/empty-folder.ts';
import { root } from './build-stamp.js';

const cache = join(root, 'node_modules/.cache/parlour');

/** Packs an empty embedded database. That takes seconds, so it is done once for each version of PGlite and of the pack. */
export function buildEmptyDatabase(outdir: string): void {
  const hash = createHash('sha256')
    .update(manifest.dependencies['@electric-sql/pglite'])
    .update(readFileSync(join(root, 'packages/server/src/db/embedded/empty-folder.ts')));
  const cached = join(cache, `${hash.digest('hex').slice(0, 16)}-${packName}`);
  if (!existsSync(cached)) {
    mkdirSync(cache, { recursive: true });
    // In a process of its own, whose memory is free again for the rest of the build.
    const args = ['--import', 'tsx', 'scripts/pack-database.ts', cached];
    execFileSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
  }
  copyFileSync(cached, join(outdir, packName));
}
