import { join } from 'node:path';
import tsconfig from '../tsconfig.base.json' with { type: 'json' };
import { root } from './build-stamp.js';

/** Aliases that lead a game's imports, such as `parlour/game`, to the source and not to the last build. */
export const publicEntries = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source = '']]) => ({
  find: new RegExp(`^${name}$`),
  replacement: join(root, source),
}));
