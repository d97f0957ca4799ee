import { join } from 'node:path';
import tsconfig from '../tsconfig.base.json' with { type: 'json' };
import { root } from './build-stamp.js';

/** The source of each entry that games import, such as `parlour/game`. */
export const publicSources: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(tsconfig.compilerOptions.paths).map(([name, [source = '']]) => [name, source]),
);

/** Aliases that lead a game's imports, such as `parlour/game`, to the source and not to the last build. */
export const publicEntries = Object.entries(publicSources).map(([name, source]) => ({
  find: new RegExp(`^${name}$`),
  replacement: join(root, source),
}));
