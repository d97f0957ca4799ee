/** @module-tag long */
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { callerOf, createProbes, runProbes, type Send } from '../../../bench/src/data/probes.ts';
import { countReads, settle } from '../../../bench/src/data/scans.ts';
import { seed } from '../../../bench/src/data/seed.ts';
import { runTicks } from '../../../bench/src/data/ticks.ts';
import { connect } from '../src/db/postgres/connect.ts';
import { PostgresDatabase } from '../src/db/postgres/database.ts';
import { createMigratedDatabase, hasPostgres, type TestDatabase } from './support/databases.ts';
import { startTestServer } from './support/server.ts';

async function createMigrated() {
  const database = await createMigratedDatabase('postgres');
  await (await database.open()).close();
  return { database, url: database.settings.url ?? '' };
}

describe.skipIf(!hasPostgres)('on a database in use', () => {
  const size = { players: 4000, matches: 8000, live: 300 };
  let database: TestDatabase;
  let url: string;

  beforeAll(async () => {
    ({ database, url } = await createMigrated());
    await seed(url, size);
  });
  afterAll(() => database.drop());

  // A prepared statement starts with the first kind of plan, and may change to the second.
  it.each(['custom', 'generic'])('no everyday command or task scans a table, with %s plans', async (kind) => {
    await database.query(`alter database ${new URL(url).pathname.slice(1)} set plan_cache_mode = force_${kind}_plan`);
    await settle(url);
    const server = await startTestServer({ database });
    const send: Send = async (...args) => {
      const { status, body } = await server.call(...args);
      expect(status, JSON.stringify(body)).toBe(200);
      return body;
    };
    try {
      const admin = callerOf(send, 'admin', (await server.admin()).token);
      await runProbes(await createProbes(send, admin, size), 1);
      await runTicks(admin, 1);
    } finally {
      await server.stop();
    }

    const reads = await countReads(url, 2000);
    expect(reads.filter(({ scans }) => scans > 0)).toEqual([]);
    // Nor may a walk along a whole index take a scan's place.
    const matches = reads.find(({ table }) => table === 'matches.match');
    expect(matches?.indexed).toBeGreaterThan(0);
    expect(matches?.indexed).toBeLessThan(size.matches / 2);
    expect(reads.find(({ table }) => table === 'ratings.entry')?.indexed).toBeLessThan(size.players / 4);
  });
});

describe.skipIf(!hasPostgres)('on a new database that fills quickly', () => {
  it('the procedures of a match keep no plan that only suits empty tables', async () => {
    const { database, url } = await createMigrated();
    const sql = connect(url, { max: 1 });
    onTestFinished(() => sql.end().then(database.drop));
    const owner = new PostgresDatabase(sql, sql);

    async function play(id: string) {
      const occupants = [{ player: 'ada' }, null];
      const row = (seq: number) => [id, seq, {}, null, null, 0, 1] as const;
      const terms = { game: 'tic-tac-toe' };
      const opening = { id, terms, occupants, createdAt: 0, dueAt: 1, codes: [id], codeHoldMs: 0, listed: true };
      const request = { creatorId: 'ada', requestId: id, maxLive: 10 };
      await owner.call('matches.open', { matches: [{ ...opening, ...request, status: 'waiting', inputs: [row(0)] }] });
      await owner.call('matches.takeDue', { now: 1, retryAt: 2, pausedRetryAt: 2, limit: 100 });
      const changes = [
        { occupants: [{ player: 'ada' }, { player: 'bo' }], live: { status: 'playing', dueAt: 1 } },
        { ending: { status: 'finished', at: 1, result: { ranks: [1, 2] } } },
      ] as const;
      for (const [index, change] of changes.entries()) {
        await owner.call('matches.append', {
          firsts: [row(index + 1)],
          followers: [],
          effects: [{ matchId: id, ...change }],
        });
      }
      await owner.call('matches.freeCodes', { now: 1 });
    }

    async function countPagesRead() {
      const rows = await sql`
        select relname, pg_stat_get_xact_blocks_fetched(oid) as pages from pg_class
        where relnamespace in ('matches'::regnamespace, 'accounts'::regnamespace)`;
      return new Map<string, number>(rows.map(({ relname, pages }) => [relname, pages]));
    }

    await sql`
      insert into accounts.player (id, name, kind, created_at, last_seen_at)
      values ('ada', 'Ada', 'guest', 0, 0), ('bo', 'Bo', 'guest', 0, 0)`;
    await play('first');
    // New statistics would drop the plans, so these are the last.
    for (const table of ['matches.match', 'matches.input', 'matches.seat', 'matches.code', 'accounts.player']) {
      await sql.unsafe(`alter table ${table} set (autovacuum_enabled = off)`);
    }
    await sql`analyze`;
    for (let round = 0; round < 8; round++) await play(`early-${round}`);
    // Not by `seed`, whose own schema would drop them too.
    await sql`
      insert into accounts.player (id, name, kind, created_at, last_seen_at)
      select n, 'Guest', 'guest', 0, 0 from generate_series(1, 10000) n;
      insert into matches.match (id, game, terms, code, code_hold_ms, occupants, listed, created_at, status, due_at)
      select n, 'tic-tac-toe', '{}', n, 0, '[]', true, 0, 'playing', 1000 from generate_series(1, 10000) n;
      insert into matches.input (match_id, seq, input, waiting_for) select n, 0, '{}', 0 from generate_series(1, 10000) n;
      insert into matches.seat select n, 0, n from generate_series(1, 10000) n;
      insert into matches.code select n, n from generate_series(1, 10000) n`.simple();

    await sql`begin`;
    const before = await countPagesRead();
    await play('late');
    const read = [...(await countPagesRead())].map(([name, pages]) => [name, pages - (before.get(name) ?? 0)] as const);
    await sql`commit`;
    expect(Object.fromEntries(read).match).toBeGreaterThan(0);
    expect(read.filter(([, pages]) => pages > 40)).toEqual([]);
  });
});
