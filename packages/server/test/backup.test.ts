import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { backUpTo, restoreFrom } from '../src/control/backups.ts';
import { readBackup, writeBackup } from '../src/db/backup/file.ts';
import { Backups } from '../src/system/backups.ts';
import { Schedule } from '../src/system/ticker/task.ts';
import { backUp, contentsOf, freshDatabase, restore, scratchFile } from './support/backups.ts';
import { databaseKinds, hasPostgres } from './support/databases.ts';
import { notes, openRelease } from './support/releases.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { ok, seatTwo, via, winForX } from './support/tables.ts';

async function backUpLive(server: TestServer) {
  const file = scratchFile();
  await backUpTo(file, server.components.settings, {});
  return file;
}

async function serve(database, options = {}) {
  const server = await startTestServer({ database, ...options });
  onTestFinished(server.stop);
  return server;
}

async function rowsIn(file: string, name: string) {
  const found: string[][] = [];
  await readBackup(
    file,
    () => {},
    async ({ table, rows }) => void (table.name === name && found.push(...rows.map((row) => JSON.parse(row)))),
  );
  return found;
}

it.skipIf(!hasPostgres)(
  'moves to Postgres and back with every table equal, and the game goes on',
  { tags: ['long'] },
  async () => {
    const [home, postgres, homeAgain] = [
      await freshDatabase('embedded'),
      await freshDatabase('postgres'),
      await freshDatabase('embedded'),
    ];
    const first = await serve(home);
    const { host, friend, matchId, play } = await seatTwo(first);
    const move = (server, turn) =>
      ok(via(server, turn % 2 ? friend : host).call('match.move', { matchId, turn, move: { square: winForX[turn] } }));
    await play(winForX.slice(0, 3));
    await first.stop();

    await restore(postgres, await backUp(home));
    expect(await contentsOf(postgres)).toEqual(await contentsOf(home));
    const second = await serve(postgres);
    await move(second, 3);
    await second.stop();

    await restore(homeAgain, await backUp(postgres));
    expect(await contentsOf(homeAgain)).toEqual(await contentsOf(postgres));
    const third = await serve(homeAgain);
    expect(await move(third, 4)).toMatchObject({ status: 'finished', result: { ranks: [1, 2] } });
    await third.admin();
  },
);

describe.each(databaseKinds)('on %s', (kind) => {
  it('takes one moment of a server in play, and refuses to restore over it', async () => {
    const database = await freshDatabase(kind);
    const server = await serve(database);
    const { matchId, play } = await seatTwo(server);
    await play(winForX);
    let playing = true;
    async function keepPlaying() {
      while (playing) await (await seatTwo(server)).play(winForX);
    }
    const players = [keepPlaying(), keepPlaying(), keepPlaying()];
    const file = await backUpLive(server).finally(() => {
      playing = false;
    });
    await Promise.all(players);
    await expect(restore(database, file, { replace: true })).rejects.toThrow(/is running|Another Parlour/);

    const copy = await freshDatabase(databaseKinds.at(-1));
    await restore(copy, file);
    const matches = await copy.query(`
      select id, status, count(seat)::integer as moves
      from matches.match left join matches.input on match_id = id group by id`);
    expect(matches).toContainEqual(expect.objectContaining({ id: matchId, status: 'finished' }));
    expect(matches.filter(({ status, moves }) => (status === 'finished') !== (moves === 5))).toEqual([]);
    expect(await copy.query('select from matches.input where match_id not in (select id from matches.match)')).toEqual(
      [],
    );

    await server.stop();
    await expect(restore(database, file)).rejects.toThrow('already holds players');
  });

  it('serves on while the reader stalls, and saves nothing that came after the start', async () => {
    const database = await freshDatabase(kind);
    const served = await openRelease(database, notes);
    await served.call('notes.addNote', { id: 'before' });
    const file = scratchFile();
    async function* stalling(content) {
      let stalled = false;
      for await (const chunk of content) {
        yield chunk;
        if (stalled) continue;
        stalled = true;
        await served.call('notes.clear', {});
        await served.call('notes.addNote', { id: 'after' });
        for (const task of served.tasks) await task.run(new AbortController().signal);
      }
    }
    await writeBackup(file, stalling(served.dump()));
    expect(await rowsIn(file, 'notes.note')).toEqual([['before', '7', null]]);
  });
});

it.skipIf(!hasPostgres)(
  'needs no superuser, and works as the owner when the server has a restricted login',
  async () => {
    const admin = await freshDatabase('postgres');
    const name = new URL(admin.settings.url).pathname.slice(1);
    const [owner, login, role] = ['owner', 'login', 'server'].map((suffix) => `${name}_${suffix}`);
    await admin.query(`do $$ begin
    create role ${owner} login password 'p'; create role ${login} login password 'p';
    create role ${role} role ${login}; grant create on database ${name} to ${owner};
  end $$`);
    onTestFinished(async () => {
      await admin.query(`do $$ begin drop owned by ${owner}, ${login} cascade; drop role ${owner}, ${login}; end $$`);
    });
    const as = (username) => Object.assign(new URL(admin.settings.url), { username, password: 'p' }).href;
    const settings = { databaseUrl: as(login), databaseDirectUrl: as(owner) };
    const first = await serve(admin, { settings });
    const guest = await first.guest();
    const file = await backUpLive(first);
    await first.stop();

    await restoreFrom(file, first.components.settings, { replace: true, onChecking() {}, onLoading() {} });
    await ok(via(await serve(admin, { settings }), guest).call('match.create', { game: 'tic-tac-toe' }));
  },
);

it('counts the time since the backup as an outage, and replaces a database only when told to', async () => {
  const database = await freshDatabase(databaseKinds.at(-1));
  await (await serve(database)).stop();
  const [{ at }] = await database.query('update operations.pulse set at = at - 86400000 returning at');
  const file = await backUp(database);
  await database.query('update operations.pulse set at = at + 86400000');

  await expect(restore(database, file)).rejects.toThrow('already holds administrators');
  await restore(database, file, { replace: true });
  const { stoppages } = (await serve(database)).components.admin.heartbeat;
  expect(stoppages).toMatchObject([{ startedAt: at }]);
  expect(stoppages[0].endedAt - at).toBeGreaterThanOrEqual(86_400_000);
});

it('keeps the newest daily backups of the embedded database, for its owner alone', async () => {
  const database = await freshDatabase('embedded');
  const served = await openRelease(database, notes);
  await served.call('notes.addNote', { id: 'kept' });
  const folder = join(database.settings.dataDir, 'backups');
  mkdirSync(folder);
  for (const name of ['mine.backup', 'daily-1969-12-31.backup.00000000.partial']) writeFileSync(join(folder, name), '');
  let day = 0;
  const clock = { now: () => day * 86_400_000 };
  const constants = { get: () => 2 };
  const schedule = new Schedule();
  new Backups(served, folder, constants, clock, schedule);
  const [task] = schedule.tasks;

  for (; day < 4; day++) await task.run(new AbortController().signal);
  await expect(task.run(AbortSignal.abort())).rejects.toThrow('abort');
  expect(readdirSync(folder).sort()).toEqual(['daily-1970-01-03.backup', 'daily-1970-01-04.backup', 'mine.backup']);
  const newest = join(folder, 'daily-1970-01-04.backup');
  expect(await rowsIn(newest, 'notes.note')).toEqual([['kept', '7', null]]);
  if (process.platform !== 'win32') expect(statSync(newest).mode & 0o777).toBe(0o600);
});
