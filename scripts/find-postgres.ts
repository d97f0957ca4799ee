import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where Debian, Red Hat, Homebrew, Postgres.app and the Windows installer keep a folder per version. */
const HOMES = [
  '/usr/lib/postgresql',
  '/usr',
  '/opt/homebrew/opt',
  '/usr/local/opt',
  '/Applications/Postgres.app/Contents/Versions',
  'C:\\Program Files\\PostgreSQL',
];

/** The folder that holds `initdb` and `postgres`, or null when this machine has no Postgres server. */
export function findPostgres(): string | null {
  const configured = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' }).stdout?.trim();
  const folders = [configured, ...(process.env.PATH ?? '').split(delimiter), ...HOMES.flatMap(versionsIn)];
  return folders.find((folder) => folder && holds(folder, 'initdb') && holds(folder, 'postgres')) ?? null;
}

function versionsIn(home: string): string[] {
  if (!existsSync(home)) return [];
  return readdirSync(home)
    .filter((name) => /^(postgresql@|pgsql-)?\d+$/.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(home, name, 'bin'));
}

function holds(folder: string, program: string): boolean {
  return existsSync(join(folder, process.platform === 'win32' ? `${program}.exe` : program));
}
