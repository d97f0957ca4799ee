import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { sql } from 'kysely';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { DatabaseUnavailable } from '../src/db/database.ts';
import { StartupError } from '../src/startup-error.ts';
import { createTestDatabase, type TestDatabase } from './support/databases.ts';
import { hasPgBouncer, startPgBouncer } from './support/pgbouncer.ts';
import { canStartCluster, freePort, type PostgresCluster, startCluster } from './support/postgres-cluster.ts';
import { notes, openRelease } from './support/releases.ts';

const patiently = { timeout: 30_000 };

// A cluster of its own, since these tests make logins and crash it.
describe.skipIf(!canStartCluster)('real Postgres', () => {
  let cluster: PostgresCluster;
  let test: TestDatabase;
  let name: string;
  beforeAll(async () => {
    cluster = await startCluster({ fsync: 'off' });
  });
  beforeEach(async () => {
    test = await createTestDatabase('postgres', cluster.url);
    name = new URL(test.settings.url).pathname.slice(1);
  });
  afterEach(() => test.drop());
  afterAll(() => cluster.remove());

  const urlWith = (parts) => Object.assign(new URL(test.settings.url), parts).href;
  const add = (database, id) => database.call('notes.addNote', { id });

  async function createLogin(suffix, powers = '') {
    await test.query(`create role ${name}_${suffix} login ${powers}`);
    return urlWith({ username: `${name}_${suffix}` });
  }

  async function createOwner(powers) {
    const url = await createLogin('owner', powers);
    await test.query(`alter database ${name} owner to ${name}_owner`);
    return url;
  }

  function recordLog() {
    const lines = [];
    return { lines, logger: pino({}, { write: (line) => lines.push(JSON.parse(line).msg) }) };
  }

  describe('starting', () => {
    it('migrates once when nodes start together', async () => {
      const { lines, logger } = recordLog();
      const nodes = await Promise.all([1, 2, 3, 4, 5].map(() => openRelease(test, notes, { logger })));
      expect(lines.filter((line) => line.startsWith('Migrating'))).toHaveLength(1);
      expect(await Promise.all(nodes.map((node, index) => add(node, `${index}`)))).toEqual([7, 7, 7, 7, 7]);
    });

    it('leaves a running node serving after a newer one has remade the definitions', async () => {
      const old = await openRelease(test, notes);
      const read = () => old.views.selectFrom('notes.notes').selectAll().execute();
      await add(old, 'a');
      await read();
      await openRelease(test, { ...notes, '0003-colour.sql': 'alter table notes.note add colour text' });
      await add(old, 'b');
      expect(await read()).toHaveLength(2);
    });

    it('migrates again after losing a deadlock', async () => {
      await test.query('create sequence public.tries');
      const once = `do $$ begin if nextval('public.tries') = 1 then raise deadlock_detected; end if; end $$`;
      expect(await add(await openRelease(test, { ...notes, '0003-once.sql': once }), 'a')).toBe(7);
    });

    it.each([
      [
        'nothing listens',
        async () => urlWith({ port: await freePort(), password: 'hunter2' }),
        /Cannot connect .*ECONNREFUSED/,
      ],
      [
        'the database is missing',
        () => urlWith({ pathname: 'absent', password: 'hunter2' }),
        /"absent" does not exist/,
      ],
      ['it is not a Postgres URL', () => 'hunter2', /must look like postgres:/],
      ['the password holds a slash', () => 'postgres://127.0.0.1:1/hunter2@127.0.0.1/parlour', /percent-encoded/],
    ])('says in one line, without the password, that %s', async (_, url, message) => {
      const error = await test.open({ url: await url() }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(StartupError);
      expect(error.message).toMatch(message);
      expect(error.message).not.toMatch(/hunter2|\n/);
    });

    it('refuses a database that cannot hold every script', async () => {
      await test.query(`create database latin template template0 encoding 'LATIN1'`);
      await expect(test.open({ url: urlWith({ pathname: 'latin' }) })).rejects.toThrow('encoded in LATIN1');
    });
  });

  describe('roles', () => {
    it('serves with an owner who may create roles but is no superuser', async () => {
      const database = await openRelease(test, notes, { url: await createOwner('createrole') });
      expect(await add(database, 'a')).toBe(7);
      await expect(sql`table notes.note`.execute(database.views)).rejects.toThrow('permission denied');
    });

    it('tells an owner who may not create roles the SQL that lets it start', async () => {
      const url = await createOwner();
      const { message } = await openRelease(test, notes, { url }).catch((thrown) => thrown);
      await test.query(`do $$ begin ${message.split('run: ')[1]} end $$`);
      expect(await add(await openRelease(test, notes, { url }), 'a')).toBe(7);
    });

    it('serves as an owner who may not create roles if told to, with a warning', async () => {
      const { lines, logger } = recordLog();
      const url = await createOwner();
      await expect(openRelease(test, notes, { url })).rejects.toThrow('DATABASE_RESTRICTED_ROLE=off');
      expect(await add(await openRelease(test, notes, { url, restrictedRole: false, logger }), 'a')).toBe(7);
      expect(lines.join()).toContain("the owner's rights");
      const procedure = 'notes.clear()';
      expect(await test.query(`select 1 where has_function_privilege('public', $1, 'execute')`, [procedure])).toEqual(
        [],
      );
    });

    it("takes its role through a proxy that drops most start-up parameters, as Neon's does", async () => {
      const passed = /^(user|database|application_name|replication|options)\0/;
      const proxy = createServer(async (near) => {
        // The request for TLS comes first.
        await once(near, 'data');
        near.write('N');
        const [packet] = await once(near, 'data');
        const pairs = String(packet.subarray(8)).match(/[^\0]+\0[^\0]*\0/g);
        const body = Buffer.from(`${pairs.filter((pair) => passed.test(pair)).join('')}\0`);
        packet.writeInt32BE(8 + body.length);
        const far = connect(Number(new URL(cluster.url).port), '127.0.0.1');
        far.write(Buffer.concat([packet.subarray(0, 8), body]));
        pipeline(near, far, near, () => {});
      }).listen(0, '127.0.0.1');
      onTestFinished(() => void proxy.close());
      await once(proxy, 'listening');
      const url = urlWith({ port: proxy.address().port, search: 'options=-c%20work_mem%3D5MB' });
      const { views } = await openRelease(test, notes, { url });
      const { rows } = await sql`select current_user as role, current_setting('work_mem') as memory`.execute(views);
      expect(rows).toEqual([{ role: `${name}_server`, memory: '5MB' }]);
    });

    it('serves without compiling queries', async () => {
      const { views } = await openRelease(test, notes);
      expect((await sql`select current_setting('jit') as jit`.execute(views)).rows).toEqual([{ jit: 'off' }]);
    });

    it('admits a restricted login, and warns only of one with rights on tables', async () => {
      const { lines, logger } = recordLog();
      const directUrl = test.settings.url;
      const database = await openRelease(test, notes, { url: await createLogin('app'), directUrl, logger });
      expect(await add(database, 'a')).toBe(7);
      await expect(sql`table notes.note`.execute(database.views)).rejects.toThrow('permission denied');
      expect(lines.join()).not.toContain('rights on tables');
      await openRelease(test, notes, { url: await createLogin('boss', 'superuser'), directUrl, logger });
      expect(lines.join()).toContain('rights on tables');
    });

    it('refuses two URLs that lead to different databases', async () => {
      const urls = { url: urlWith({ pathname: 'postgres' }), directUrl: test.settings.url };
      await expect(openRelease(test, notes, urls)).rejects.toThrow('different databases');
    });
  });

  describe.skipIf(!hasPgBouncer)('behind PgBouncer in transaction mode', () => {
    async function pooled(url) {
      const pooler = await startPgBouncer(url);
      onTestFinished(pooler.stop);
      return pooler.url;
    }

    it('calls, reads and listens', async () => {
      const url = await pooled(await createLogin('app'));
      const database = await openRelease(test, notes, { url, directUrl: test.settings.url });
      const values = Array.from({ length: 300 }, (_, n) => [{ n }, n, `${n}`][n % 3]);
      expect(await Promise.all(values.map((value) => database.call('notes.echo', { value })))).toEqual(values);
      await add(database, 'a');
      expect(await database.views.selectFrom('notes.notes').select('writtenAt').execute()).toEqual([{ writtenAt: 7 }]);
      const heard = [];
      await database.listen(
        'News',
        (text) => heard.push(text),
        () => {},
      );
      await database.call('notes.announce', { text: 'hello' });
      await expect.poll(() => heard).toEqual(['hello']);
    });

    it('asks for the direct URL when it has only the pooler', async () => {
      await expect(openRelease(test, notes, { url: await pooled(test.settings.url) })).rejects.toThrow(
        'set DATABASE_DIRECT_URL',
      );
    });
  });

  describe('outages', { tags: ['long'] }, () => {
    it.each(['stop', 'crash'])('is unavailable after a %s, then resumes and reports the gap', async (fault) => {
      const database = await openRelease(test, notes);
      const heard = [];
      await database.listen(
        'News',
        (text) => heard.push(text),
        () => heard.push('gap'),
      );
      await add(database, 'before');
      const inFlight = sql`select pg_sleep(4)`.execute(database.views).catch((thrown) => thrown);

      await cluster[fault]();
      const during = await add(database, 'during').catch((thrown) => thrown);
      await cluster.start();
      expect([await inFlight, during]).toEqual([expect.any(DatabaseUnavailable), expect.any(DatabaseUnavailable)]);

      await expect
        .poll(() => database.views.selectFrom('notes.notes').select('id').execute(), patiently)
        .toEqual([{ id: 'before' }]);
      await expect.poll(() => heard, patiently).toEqual(['gap']);
      await database.call('notes.announce', { text: 'back' });
      await expect.poll(() => heard).toEqual(['gap', 'back']);
      await expect(sql`table notes.note`.execute(database.views)).rejects.toThrow('permission denied');
    });

    it('is unavailable while the network is silent, then resumes', async () => {
      let silent = false;
      const proxy = createServer((near) => {
        const far = connect(Number(new URL(cluster.url).port), '127.0.0.1');
        for (const [from, to] of [
          [near, far],
          [far, near],
        ]) {
          from.on('data', (data) => silent || to.write(data)).on('error', () => {});
          from.on('close', () => silent || to.destroy());
        }
      }).listen(0, '127.0.0.1');
      onTestFinished(() => void proxy.close());
      await once(proxy, 'listening');
      const database = await openRelease(test, notes, { url: urlWith({ port: proxy.address().port }) });

      silent = true;
      const errors = await Promise.all(
        Array.from({ length: 200 }, (_, n) => add(database, `${n}`).catch((thrown) => thrown)),
      );
      expect(errors.filter((error) => !(error instanceof DatabaseUnavailable))).toEqual([]);
      silent = false;
      await expect.poll(() => database.call('notes.echo', { value: 1 }), patiently).toBe(1);
    });
  });
});
