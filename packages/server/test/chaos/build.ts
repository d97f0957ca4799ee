import { cp, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';
import { buildServer as buildInto } from '../../../../scripts/build-server.ts';

const root = fileURLToPath(new URL('../../../..', import.meta.url));

/** Each flaw is a module in flaws/, which the rest of the server imports in place of the one named here. */
export const flaws = {
  'early-reply': 'data/match-batches.ts',
  'forgotten-outages': 'services/operations/heartbeat.ts',
} as const;
export type Flaw = keyof typeof flaws;

export interface Build {
  readonly bin: string;
  remove(): Promise<void>;
}

function plant(flaw: Flaw): Plugin {
  const path = fileURLToPath(new URL(`flaws/${flaw}.ts`, import.meta.url));
  const sound = join(root, 'packages/server/src', flaws[flaw]);
  return {
    name: flaw,
    setup(bundler): void {
      let planted = false;
      bundler.onResolve({ filter: /^\./ }, (wanted) => {
        if (wanted.importer === path || join(wanted.resolveDir, wanted.path) !== sound) return undefined;
        planted = true;
        return { path };
      });
      bundler.onEnd(() => ({ errors: planted ? [] : [{ text: `Nothing imports ${flaws[flaw]}` }] }));
    },
  };
}

/** The server without its pages, in a folder of its own, so that no edit reaches a node that restarts. */
export async function buildServer(flaw?: Flaw): Promise<Build> {
  const folder = await mkdtemp(join(tmpdir(), 'parlour-chaos-'));
  await cp(join(root, 'migrations'), join(folder, 'migrations'), { recursive: true });
  await cp(join(root, 'package.json'), join(folder, 'package.json'));
  await symlink(join(root, 'node_modules'), join(folder, 'node_modules'));
  await buildInto(join(folder, 'dist'), flaw ? [plant(flaw)] : []);
  return { bin: join(folder, 'dist/parlour.js'), remove: () => rm(folder, { recursive: true, force: true }) };
}
