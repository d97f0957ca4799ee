import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as esbuild from 'esbuild';
import shippedFolders from '../games/shipped.json' with { type: 'json' };
import manifest from '../package.json' with { type: 'json' };
import { loadEntry } from '../packages/loader/src/index.ts';
import { root } from './build-stamp.js';
import { publicSources } from './public-entries.ts';

const programs = {
  parlour: 'packages/server/src/cli/main.ts',
  'bot-worker': 'packages/server/src/services/bots/worker.ts',
};

/** All that a node needs but its pages. The chaos test plants its flaws with `plugins`. */
export async function buildServer(outdir: string, plugins: esbuild.Plugin[] = []): Promise<void> {
  await bundleForNode(programs, outdir, plugins);
  await buildGames(join(outdir, 'games'));
  await buildPublicEntries(join(outdir, 'entries'));
}

async function bundleForNode(
  entryPoints: Record<string, string>,
  outdir: string,
  plugins: esbuild.Plugin[] = [],
): Promise<void> {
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
    plugins,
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

export function writeFiles(folder: string, files: Iterable<[string, Uint8Array | string]>): void {
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
