import { afterAll, beforeAll, expect, test } from 'vitest';
import { ManualClock } from './support/manual-clock.ts';
import { recordMatch } from './support/recorded-match.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import type { Json } from './support/socket.ts';
import { ok } from './support/tables.ts';

const clock = new ManualClock();
let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ clock });
});
afterAll(() => server.stop());

/** The name of each field, at any depth, that holds a list of numbers or a list of those. */
function listsIn(value: Json, name = ''): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if (!Array.isArray(value)) return Object.entries(value).flatMap(([key, inner]) => listsIn(inner, key));
  return value.flatMap((item) => (typeof item === 'number' ? [name] : listsIn(item, name)));
}

/** Every view of the game, at any depth. */
function viewsIn(value: Json): Json[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'counts' in value ? [value] : Object.values(value).flatMap(viewsIn);
}

test('no frame of a whole game tells a die before its call', async () => {
  const table = await recordMatch(server, { game: 'liars-dice', people: 3 });
  const { matchId, seats, spectator, screen } = table;
  const opponent = seats[0];
  /** By round and then by seat, as each player was shown their own. */
  const rolled = new Map<number, number[][]>();
  const refusals = new Set<string>();

  async function runOut({ turn, deadline }: Json): Promise<void> {
    clock.advance(deadline - clock.now());
    await screen.nextPush('match', (match) => match.turn > turn);
  }

  // Seat 1 bids what cannot be, and seat 2 calls. Once seat 1 is out, seat 2 bids so and seat 0 calls.
  for (let match = await table.get(); match.status === 'playing'; match = await table.get()) {
    const { turn, view } = match;
    if (view.phase === 'reveal') {
      await runOut(match);
      continue;
    }
    if (!view.bid) {
      rolled.set(view.round, await Promise.all(seats.map(async (seat) => (await table.get(seat)).view.dice)));
      for (const command of ['match.export', 'match.frames']) {
        expect((await opponent.request(command, { matchId })).error.code).toBe('match_not_over');
      }
    }
    if (view.toMove === 0) {
      await opponent.request('match.moves', { matchId });
      refusals.add(JSON.stringify((await table.move(opponent, turn, { bid: { count: 16, face: 2 } })).error));
    }
    const all = { bid: { count: view.counts[0] + view.counts[1] + view.counts[2], face: 1 } };
    const move = view.bid?.face === 1 ? { call: true } : all;
    if (turn === 0) await runOut(match);
    else expect((await table.move(seats[view.toMove], turn, move)).error).toBeUndefined();
  }

  expect(rolled.size).toBeGreaterThanOrEqual(10);
  expect([...refusals]).toEqual([expect.stringContaining('too_many')]);
  for (const socket of [opponent, spectator, screen]) {
    const frames = table.framesBeforeEnd(socket);
    expect(frames.map(({ event }) => event)).toEqual(expect.arrayContaining(['match', 'presence', 'room']));
    expect(JSON.stringify(frames)).not.toMatch(/"seed":"/);
    // Numbers travel only in fields that are known to be harmless, or that are checked below.
    const known = ['dice', 'hands', 'counts', 'out', 'away', 'waitingFor', 'connected', 'scores'];
    expect([...new Set(listsIn(frames))].filter((name) => !known.includes(name))).toEqual([]);

    const views = viewsIn(frames);
    expect(new Set(views.map(({ round }) => round)).size).toBe(rolled.size);
    for (const { round, call, dice, hands, ...open } of views) {
      expect(Object.keys(open).sort().join()).toBe('away,bid,bids,counts,introSeconds,onesWild,out,phase,toMove');
      expect(hands).toEqual(open.phase === 'reveal' ? rolled.get(round) : null);
      if (open.phase === 'bidding')
        expect([dice, call]).toEqual([socket === opponent ? rolled.get(round)[0] : [], null]);
    }
  }

  const { frames } = await ok(table.room.host.call('match.frames', { matchId }));
  expect(frames.filter(({ view }) => view.phase === 'bidding').length).toBeGreaterThan(rolled.size);
  for (const { view } of frames) expect(view.hands).toEqual(rolled.get(view.round));
  await table.close();
});
