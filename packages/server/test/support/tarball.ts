import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './process.ts';

/** Packs a package, and puts it in the project's node_modules without its dependencies. Gives its package.json. */
export function installPacked(folder: string, project: string) {
  const tarball = execSync(`npm pack --silent --dry-run=false "${folder}"`, { cwd: project, encoding: 'utf8' }).trim();
  execSync(`tar -xzf ${tarball}`, { cwd: project });
  const manifest = JSON.parse(readFileSync(join(project, 'package/package.json'), 'utf8'));
  mkdirSync(join(project, 'node_modules'), { recursive: true });
  renameSync(join(project, 'package'), join(project, 'node_modules', manifest.name));
  return manifest;
}

/** Makes `project` one that has installed `npm pack`'s tarball, and Node's types. Gives the path of `parlour`. */
export function installTarball(project: string) {
  const { bin, dependencies } = installPacked(root, project);
  linkDependencies(dependencies, project);
  return join(project, 'node_modules/parlour', bin.parlour);
}

/** Makes `project` an ES module with these and Node's types. Linked rather than installed, so that no network is needed. */
export function linkDependencies(dependencies: object, project: string) {
  for (const name of [...Object.keys(dependencies), '@types/node']) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), link, 'junction');
  }
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
}
