import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import * as vite from 'vite';
import { bundlePages } from '../packages/game-tools/src/index.ts';
import { buildEmptyDatabase } from './build-database.ts';
import { buildLibrary, declareTypes } from './build-library.ts';
import { buildServer, writeFiles } from './build-server.ts';
import { isBuilt, root, sourceHash, stampName } from './build-stamp.js';
import { findClients } from './clients.ts';

async function buildClient(folder: string, outDir: string): Promise<void> {
  await vite.build({ root: folder, logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  for (const name of readdirSync(outDir, { recursive: true, encoding: 'utf8' })) {
    if (/\.(html|js|css|svg|json|webmanifest|txt)$/.test(name)) precompress(join(outDir, name));
  }
}

function precompress(path: string): void {
  const content = readFileSync(path);
  writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
  writeFileSync(`${path}.br`, brotliCompressSync(content));
}

// Vite reads this, and tests start builds with it set to `test`.
process.env.NODE_ENV = 'production';
console.error('Building…');

// Built aside, so that a failed build leaves the last good one in place.
const staging = mkdtempSync(join(tmpdir(), 'parlour-build-'));
try {
  const hash = sourceHash();
  const wasBuilt = isBuilt(hash);
  buildEmptyDatabase(staging);
  await buildServer(staging);
  writeFiles(join(staging, 'game-dev'), await bundlePages());
  await buildLibrary(join(staging, 'client'));
  declareTypes(join(staging, 'types'), join(staging, 'client'));
  for (const { name, folder } of findClients()) await buildClient(folder, join(staging, name));

  // Test files start builds side by side, and the winner's may be running already.
  if (wasBuilt || !isBuilt(hash)) {
    const dist = join(root, 'dist');
    rmSync(dist, { recursive: true, force: true });
    for (const name of readdirSync(staging)) cpSync(join(staging, name), join(dist, name), { recursive: true });
    writeFileSync(join(dist, stampName), hash);
  }
} finally {
  rmSync(staging, { recursive: true, force: true });
}
