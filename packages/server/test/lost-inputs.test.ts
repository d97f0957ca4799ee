// The database goes back in time under a running node, as after a failover to a standby that was behind.
import { SessionClient } from '@parlour/protocol/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasPostgres } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo } from './support/tables.ts';

describe.runIf(hasPostgres)('a node that has cached moves which the database has lost', () => {
  let server;
  beforeAll(async () => {
    server = await startTestServer();
  });
  afterAll(() => server.stop());

  async function playFour() {
    const table = await seatTwo(server);
    await table.play(['sq11', 'sq21', 'sq12', 'sq22']);
    const client = new SessionClient({ url: server.url, session: 'player', token: table.friend.token });
    onTestFinished(() => client.close());
    const heard = [];
    client.on('match', ({ turn }) => heard.push(turn));
    client.on('matchGone', () => heard.push('gone'));
    await client.call('match.watch', { matchId: table.matchId });
    return { ...table, hears: (last) => vi.waitFor(() => expect(heard.at(-1)).toBe(last), 10_000) };
  }

  test('stores no move on top of them, and its watchers go back and play on', async () => {
    const { host, friend, matchId, hears } = await playFour();
    await server.database.query('delete from matches.input where match_id = $1 and turn > 0', [matchId]);
    expect(await errorOf(host.call('match.move', { matchId, turn: 4, move: { square: 'sq13' } }))).toBe('stale_turn');
    await hears(1);
    await ok(friend.call('match.move', { matchId, turn: 1, move: { square: 'sq33' } }));
    await hears(2);
    const log = await server.database.query('select seq from matches.input where match_id = $1 order by seq', [
      matchId,
    ]);
    expect(log.map(({ seq }) => seq)).toEqual([0, 1, 2, 3]);
  });

  test('hears of a stoppage whose id is below those that it knew', async () => {
    const { heartbeat } = server.components.admin;
    const record = (id) =>
      server.database.query(
        `insert into operations.stoppage (id, cause, started_at, ended_at) overriding system value
         values (${id}, 'outage', ${id}, ${id})`,
      );
    await record(70);
    await heartbeat.confirm();
    await server.database.query('delete from operations.stoppage');
    await record(30);
    await heartbeat.confirm();
    expect(heartbeat.stoppages.map(({ id }) => id)).toEqual([30]);
  });

  test('tells its watchers of a match that is gone altogether', async () => {
    const { host, matchId, hears } = await playFour();
    const forget =
      'with log as (delete from matches.input where match_id = $1) delete from matches.match where id = $1';
    await server.database.query(forget, [matchId]);
    await expect.poll(() => errorOf(host.call('match.get', { matchId }))).toBe('match_not_found');
    await hears('gone');
  });
});
