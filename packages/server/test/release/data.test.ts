import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freshDatabase, restore } from '../support/backups.ts';
import { allDatabaseKinds } from '../support/databases.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { buildProduct, root, scratchFolder } from '../support/process.ts';
import { startTestServer } from '../support/server.ts';
import { Checkout } from './checkout.ts';
import { compareAnswers, repeatSteps, withoutTotals } from './data/steps.ts';
import { listReleases, readPacked } from './fixtures.ts';

const centuryMs = 100 * 365 * 86_400_000;

describe.each(listReleases())('what was stored with $version', (fixtures) => {
  const { stoppedAt, playingOn, ...recording } = readPacked(fixtures.recording);
  const readings = fixtures.version === '0.1.0' ? recording.readings.map(withoutTotals) : recording.readings;

  async function restored(kind) {
    const database = await freshDatabase(kind);
    await restore(database, fixtures.backup);
    return database;
  }

  /** At the moment when the release stopped, so that no session, ban or vacation has run out, whatever the year. */
  async function serve(database) {
    const server = await startTestServer({ database, clock: new ManualClock(stoppedAt), outageAfterMs: centuryMs });
    onTestFinished(() => server.stop());
    return server;
  }

  it.each(allDatabaseKinds)('restores, reads back whole and plays on: %s', async (kind) => {
    const { url, logs } = await serve(await restored(kind));
    expect(await repeatSteps(readings, url)).toEqual([]);
    expect(await repeatSteps(playingOn, url)).toEqual([]);
    expect(logs.filter(({ level }) => level >= 50)).toEqual([]);
  });

  it('is missed when it is lost or altered', { tags: ['long'] }, async () => {
    const database = await restored(allDatabaseKinds.at(-1));
    await database.query(`do $$ begin
      delete from ratings.change;
      delete from i18n.edit;
      update accounts.player set state_reason = 'Another' where state = 'banned';
      delete from accounts.session where player_id in (select id from accounts.player where name = 'Closed');
      update matches.input set input = replace(input::text, '"lunge"', '"shield"')::jsonb
        where match_id in (select id from matches.match where ended_at is null);
    end $$`);
    const { url } = await serve(database);
    const differences = (await repeatSteps(readings, url)).join('\n');
    expect(differences).toMatch(/^ratings.ofMatch .* ratings.0.change was \d+, and is null/m);
    expect(differences).toMatch(/^languages.messages .* was "An edited title"/m);
    expect(differences).toContain('account.get as Banned: ban.reason was "A test ban", and is "Another"');
    expect(differences).toContain('account.get as Closed was refused: unauthenticated');
    expect(differences).toContain('view.ownThrow was "lunge", and is "shield"');
    expect((await repeatSteps(playingOn, url)).join('\n')).toMatch(/^match.move .* status was "finished"/m);
  });

  it('holds a checkpoint, and a live and an ended match of each of its games', () => {
    const { tables } = JSON.parse(gunzipSync(readFileSync(fixtures.backup)).toString().split('\n', 1)[0]);
    expect(tables.find(({ name }) => name === 'matches.checkpoint').rows).toBeGreaterThan(0);
    const matches = readings.filter(({ command }) => command === 'match.get').map(({ expected }) => expected);
    for (const game of Object.keys(readPacked(fixtures.surface).games)) {
      expect(matches).toContainEqual(expect.objectContaining({ game, status: 'playing' }));
      expect(matches).toContainEqual(expect.objectContaining({ game, status: 'finished' }));
    }
  });

  describe('a downloaded replay', () => {
    const names = readdirSync(fixtures.replays).sort();
    const verify = (file) => new Checkout(root).run(['verify', file]);
    beforeAll(buildProduct);

    it.concurrent.each(names)('is confirmed: %s', async (name) => {
      expect(await verify(join(fixtures.replays, name))).toMatch(/^Confirmed/);
    });

    it('is not confirmed if it ends in another way', async () => {
      const replay = JSON.parse(readFileSync(join(fixtures.replays, names[0]), 'utf8'));
      replay.outcome.result.ranks.reverse();
      const file = join(scratchFolder(), 'replay.json');
      writeFileSync(file, JSON.stringify(replay));
      await expect(verify(file)).rejects.toMatchObject({ code: 1, stdout: expect.stringContaining('differs') });
    });
  });
});

describe('an answer', () => {
  it('may gain a field, and its seq may rise', () => {
    expect(compareAnswers({ seq: 1, list: [{ a: 1 }] }, { seq: 3, list: [{ a: 1, b: 2 }], c: 3 }, false)).toEqual([]);
  });

  it.each([
    [{ a: null }, {}, 'a was null, and is missing'],
    [{ a: 1 }, { a: '1' }, 'a was 1, and is "1"'],
    [{ a: [] }, { a: {} }, 'a was [], and is {}'],
    [{ a: [1] }, { a: [1, 2] }, 'a had 1 items, and has 2'],
    [{ seq: 2 }, { seq: 1 }, 'seq was 2, and is 1'],
  ])('of %j differs from %j', (expected, actual, difference) => {
    expect(compareAnswers(expected, actual, false)).toEqual([difference]);
  });

  it('may gain items in a list that grows, but not lose one', () => {
    expect(compareAnswers({ a: [1, 2] }, { a: [3, 2, 1] }, true)).toEqual([]);
    expect(compareAnswers({ a: [1, 2] }, { a: [3, 2] }, true)).toEqual(['a lacks 1']);
  });
});
