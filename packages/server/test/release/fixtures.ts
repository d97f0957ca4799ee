import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Json } from '../support/socket.ts';

const folder = fileURLToPath(new URL('fixtures', import.meta.url));

/** Where a release's fixtures are. */
export interface Fixtures {
  readonly version: string;
  readonly backup: string;
  readonly recording: string;
  readonly replays: string;
  readonly surface: string;
  readonly program: string;
}

export function fixturesOf(version: string): Fixtures {
  return {
    version,
    backup: join(folder, version, 'parlour.backup'),
    recording: join(folder, version, 'recording.json.gz'),
    replays: join(folder, version, 'replays'),
    surface: join(folder, version, 'surface.json.gz'),
    // As text, so that no formatter or rename of today's edits it.
    program: join(folder, version, 'program.ts.txt'),
  };
}

/** The oldest first. */
export function listReleases(): [Fixtures, ...Fixtures[]] {
  const [first, ...later] = readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map(fixturesOf);
  if (!first) throw new Error(`${folder} holds no release`);
  return [first, ...later];
}

export function readPacked(file: string): Json {
  return JSON.parse(gunzipSync(readFileSync(file)).toString());
}

export function writePacked(file: string, value: unknown): void {
  writeFileSync(file, gzipSync(JSON.stringify(value, null, 1), { level: 9 }));
}
