import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import shippedFolders from '../games/shipped.json' with { type: 'json' };
import manifest from '../package.json' with { type: 'json' };
import { bundlePages } from '../packages/game-tools/src/index.ts';
import { loadEntry } from '../packages/loader/src/index.ts';
import { buildLibrary, declareTypes } from './build-library.ts';
import { isBuilt, root, sourceHash, stampName } from './build-stamp.js';
import { findClients } from './clients.ts';
import { publicSources } from './public-entries.ts';

async function bundleForNode(entryPoints: Record<string, string>, outdir: string): Promise<void> {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    external: Object.keys(manifest.dependencies),
    metafile: true,
  });
  const stowaway = Object.keys(metafile.inputs).find((path) => path.includes('node_modules/'));
  if (stowaway) throw new Error(`The server imports ${stowaway}, which is not among package.json's dependencies.`);
}

/** `parlour/game/testing` becomes `game-testing.js`, where package.json's `exports` expect it. */
function buildPublicEntries(outdir: string): Promise<void> {
  const entries = Object.entries(publicSources).map(([name, source]) => [name.split('/').slice(1).join('-'), source]);
  return bundleForNode(Object.fromEntries(entries), outdir);
}

/** Builds each shipped game as the loader would: its rules, and beside them a folder for each board. */
async function buildGames(outdir: string): Promise<void> {
  for (const name of shippedFolders) {
    const entry = join(root, 'games', name, 'index.ts');
    const folder = join(outdir, name);
    await bundleForNode({ index: entry }, folder);
    for (const { rules, board } of (await loadEntry(entry)).games) {
      writeFiles(join(folder, `${rules.id}-v${rules.version}`), board ?? []);
    }
  }
}

function writeFiles(folder: string, files: Iterable<[string, Uint8Array | string]>): void {
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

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
  await bundleForNode(
    { parlour: 'packages/server/src/cli/main.ts', 'bot-worker': 'packages/server/src/services/bots/worker.ts' },
    staging,
  );
  await buildGames(join(staging, 'games'));
  writeFiles(join(staging, 'game-dev'), await bundlePages());
  await buildPublicEntries(join(staging, 'entries'));
  await buildLibrary(join(staging, 'client'));
  declareTypes(join(staging, 'types'));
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
