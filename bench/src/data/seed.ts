import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';

export interface Size {
  readonly players: number;
  /** Those that have ended. */
  readonly matches: number;
  readonly live: number;
}

interface Recording {
  readonly inputs: readonly unknown[];
}

/** Player 0 sits in one match in 25. The last account is at the foot of every leaderboard. */
export function tokenOf(player: number): string {
  return `seeded-${player}`;
}

function read(path: string): string {
  return readFileSync(join(import.meta.dirname, path), 'utf8');
}

function recordings(game: string): Recording[] {
  return read(`../../../games/${game}/recorded/${game}-v1.jsonl`)
    .trim()
    .split('\n')
    .map((line): Recording => JSON.parse(line));
}

/** The logs to copy: a run of memory that is given up after ten flips, then whole games of tic-tac-toe. */
function readScripts(): Recording[] {
  const runs = recordings('memory').map((run) => ({ ...run, inputs: [...run.inputs.slice(0, 11), run.inputs.at(-1)] }));
  return [...runs.slice(0, 1), ...recordings('tic-tac-toe')];
}

/** Fills a migrated database with a hundred days of play, in which nothing is yet due. It takes a superuser. */
export async function seed(url: string, { players, matches, live }: Size): Promise<void> {
  // As a replica, a connection does not check foreign keys, so tables can fill in any order.
  const sql = postgres(url, { max: 3, connection: { session_replication_role: 'replica', work_mem: '128MB' } });
  const fill = (name: string): Promise<unknown> => sql.unsafe(read(`sql/${name}.sql`));
  const scripts = JSON.stringify(readScripts());
  try {
    await sql`create schema seed`;
    await sql`
      create table seed.size as
      select ${players}::integer as players, ${matches}::integer as matches, ${live}::integer as live,
        ${Date.now()}::bigint as now, ${scripts}::text::jsonb as scripts`;
    await fill('plan');
    await Promise.all([
      fill('inputs'),
      fill('matches').then(() => fill('ratings')),
      fill('players').then(() => fill('records')),
    ]);
    await sql`set client_min_messages = warning; drop schema seed cascade`.simple();
  } finally {
    await sql.end();
  }
}
