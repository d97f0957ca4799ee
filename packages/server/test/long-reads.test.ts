import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readPlayerData } from '../src/services/accounts/export.ts';
import { password } from './support/accounts.ts';
import { databaseKinds } from './support/databases.ts';
import { storeLongMatch } from './support/long-matches.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer } from './support/server.ts';
import { ok } from './support/tables.ts';

describe.each(databaseKinds)('long reads on the %s database', (kind) => {
  const clock = new ManualClock();
  let server;
  let ann;
  let bo;
  let matchId;
  beforeAll(async () => {
    server = await startTestServer({ kind, clock, settings: { rateLimits: true } });
    [ann, bo] = [await server.guest('Ann'), await server.guest('Bo')];
    matchId = await storeLongMatch(server, [ann, bo], 700);
  });
  afterAll(() => server.stop());

  test("a player's data, read in steps, is what one query gives, wherever the limits cut it", async () => {
    for (const { call, player } of [ann, bo])
      await ok(call('account.register', { email: `${player.id}@example.com`, password }));
    for (const game of ['tic-tac-toe', 'four-in-a-row', 'tic-tac-toe']) {
      clock.advance(1000);
      const { id, code } = await ok(bo.call('match.create', { game, rated: true }));
      await ok(ann.call('match.join', { code }));
      await ok(ann.call('match.resign', { matchId: id }));
    }
    const solo = await ok(ann.call('match.create', { game: 'memory' }));
    await ok(ann.call('match.resign', { matchId: solo.id }));
    await storeLongMatch(server, [bo, ann], 3);

    const { database } = server.components;
    const playerId = ann.player.id;
    for (const [maxMatches, maxMoves] of [
      [10, 1000],
      [10, 703],
      [10, 702],
      [10, 3],
      [2, 1000],
    ]) {
      const whole = await database.call('accounts.exportPlayer', { playerId, maxMatches, maxMoves });
      expect(whole.ratings).toHaveLength(3);
      expect(await readPlayerData(database, playerId, { maxMatches, maxMoves }, async () => {})).toEqual(whole);
    }
  });

  test('frames are the same on either side of a checkpoint', async () => {
    for (const fromTurn of [0, 249, 250, 251, 499, 500, 501, 699]) {
      const { frames } = await ok(bo.call('match.frames', { matchId, fromTurn, limit: 2 }));
      const expected = [fromTurn, fromTurn + 1].map((turn) => ({ turn, waitingFor: [0, 1], view: { round: turn } }));
      expect(frames).toMatchObject(expected);
    }
  });

  test('dear frames are refused long before cheap ones, and moves go on', async () => {
    await ok((await server.admin()).call('constants.set', { name: 'limits.rowsPerPlayer', value: 20_000 }));
    async function countServed(fromTurn) {
      const { call } = await server.guest();
      for (let served = 0; ; served++) {
        const { body } = await call('match.frames', { matchId, fromTurn, limit: 1 });
        if (!body.error) continue;
        expect(body.error).toMatchObject({ code: 'rate_limited', details: { reason: 'rows' } });
        await ok(call('match.create', { game: 'tic-tac-toe', bots: ['easy'] }));
        return served;
      }
    }
    // Turn 251 comes just after a checkpoint, and turn 200 long after the start.
    expect([await countServed(251), await countServed(200)]).toEqual([10, 4]);
  });
});
