import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import tsconfig from '../../../tsconfig.base.json' with { type: 'json' };

/** True in tests and under `npm run dev`, which must never read `dist/`: it may be stale. */
export const runsFromSource = import.meta.url.endsWith('.ts');

/** The folder of Parlour's own package.json. */
export const home = fileURLToPath(new URL(runsFromSource ? '../../..' : '..', import.meta.url));

/** Where packages that are installed beside Parlour are found. */
export const besideParlour = createRequire(join(home, 'package.json')).resolve.paths('parlour') ?? [];

/** The file behind an import such as `parlour/game`. A game always gets that of the Parlour that runs it. */
export function publicEntry(name: string): string | undefined {
  const sources: Record<string, string[]> = tsconfig.compilerOptions.paths;
  const built: Record<string, string | { default: string }> = manifest.exports;
  const target = runsFromSource ? sources[name]?.[0] : built[name.replace('parlour', '.')];
  return target && join(home, typeof target === 'string' ? target : target.default);
}
