import { findDifference, hashSeed, replaySchema } from '@parlour/engine';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { databaseKinds } from './support/databases.ts';
import { catalogue } from './support/games.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, winForX } from './support/tables.ts';

const game = 'tic-tac-toe';

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new ManualClock();
  let server;
  beforeAll(async () => {
    server = await startTestServer({ kind, clock });
  });
  afterAll(() => server.stop());

  async function listAll(guest, status) {
    const pages = [];
    for (let after; after !== null; ) {
      const { matches, next } = await ok(guest.call('match.list', { status, limit: 2, after }));
      pages.push(matches.map(({ id }) => id));
      after = next;
    }
    return pages;
  }

  test('games in progress are listed with my turn first', async () => {
    const { host, matchId: theirTurn, play } = await seatTwo(server);
    await play(['sq11']);
    clock.advance(1000);
    const waiting = await ok(host.call('match.create', { game }));
    clock.advance(1000);
    const myTurn = await ok(host.call('match.create', { game, bots: ['easy'] }));
    expect(await listAll(host, 'live')).toEqual([[myTurn.id, theirTurn], [waiting.id]]);
    const { matches } = await ok(host.call('match.list', { status: 'live' }));
    expect(matches[0]).toMatchObject({ myTurn: true, seat: 0, players: myTurn.players, deadline: myTurn.deadline });
  });

  test('ended games are paged, the latest first, with none lost where times are equal', async () => {
    const guest = await server.guest();
    const ids = [];
    for (const wait of [0, 0, 0, 1000, 1000]) {
      clock.advance(wait);
      const { id } = await ok(guest.call('match.create', { game, bots: ['easy'] }));
      await ok(guest.call('match.resign', { matchId: id }));
      ids.push(id);
    }
    const pages = await listAll(guest, 'ended');
    expect(pages[0]).toEqual([ids[4], ids[3]]);
    expect(pages.flat().sort()).toEqual(ids.sort());
    expect(await errorOf(guest.call('match.list', { status: 'ended', after: 'junk' }))).toBe('invalid_input');
  });

  test('an ended match can be stepped through, from any turn', async () => {
    const { matchId, play } = await seatTwo(server);
    const last = await play(winForX);
    const visitor = await server.guest();
    const { frames } = await ok(visitor.call('match.frames', { matchId }));
    expect(frames.map(({ view }) => view.board.filter(Boolean).length)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(frames[5].view).toEqual(last.view);
    expect(await ok(visitor.call('match.frames', { matchId, fromTurn: 3, limit: 2 }))).toEqual({
      frames: frames.slice(3, 5),
    });
  });

  test("the seed's hash is shown from the start, and the seed and the log only after the end", async () => {
    const { host, match, matchId, play } = await seatTwo(server);
    expect(match.seed).toBeNull();
    for (const command of ['match.frames', 'match.export'])
      expect(await errorOf(host.call(command, { matchId }))).toBe('match_not_over');
    expect(hashSeed((await play(winForX)).seed)).toBe(match.seedHash);
    const replay = replaySchema.parse(await ok(host.call('match.export', { matchId })));
    expect(replay).toMatchObject({ seedHash: match.seedHash, names: ['Host', 'Friend'] });
    expect(findDifference(catalogue, replay)).toBeNull();
  });
});
