import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const stampName = '.source-hash';

/** Of everything that the build reads. Times would mislead after a checkout or a copy. @returns {string} */
export function sourceHash() {
  const hash = createHash('sha256');
  for (const path of [
    'package.json',
    'package-lock.json',
    'tsconfig.base.json',
    ...sources('games'),
    ...sources('packages'),
    ...sources('scripts'),
  ]) {
    if (existsSync(join(root, path))) hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

/** @param {string} hash @returns {boolean} */
export function isBuilt(hash) {
  const stamp = join(root, 'dist', stampName);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === hash;
}

/** @param {string} folder @returns {string[]} */
function sources(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(\.|node_modules$|test$)|\.test\.tsx?$/.test(name))
    .flatMap((entry) => (entry.isDirectory() ? sources(`${folder}/${entry.name}`) : `${folder}/${entry.name}`))
    .sort();
}
