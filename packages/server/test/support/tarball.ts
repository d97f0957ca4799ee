import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './process.ts';

/** Makes `project` one that has installed `npm pack`'s tarball, and Node's types. Gives the path of `parlour`. */
export function installTarball(project: string) {
  const tarball = execSync(`npm pack --silent --dry-run=false "${root}"`, { cwd: project, encoding: 'utf8' }).trim();
  execSync(`tar -xzf ${tarball}`, { cwd: project });
  const { bin, dependencies } = JSON.parse(readFileSync(join(project, 'package/package.json'), 'utf8'));
  // Linked rather than installed, so that the tests need no network.
  for (const name of [...Object.keys(dependencies), '@types/node']) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), link, 'junction');
  }
  renameSync(join(project, 'package'), join(project, 'node_modules/parlour'));
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  return join(project, 'node_modules/parlour', bin.parlour);
}
