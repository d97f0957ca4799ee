import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './build-stamp.js';

/** Each `packages/NAME-client` is a site, built into `dist/NAME`. */
export function findClients(): { name: string; folder: string }[] {
  return readdirSync(join(root, 'packages'))
    .filter((entry) => entry.endsWith('-client'))
    .map((entry) => ({ name: entry.replace(/-client$/, ''), folder: join(root, 'packages', entry) }));
}
