import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { firstAdministrator, startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo } from './support/tables.ts';

const game = 'tic-tac-toe';

describe('with limits on', () => {
  const clock = new ManualClock();
  let server;
  let set;
  beforeAll(async () => {
    server = await startTestServer({ clock, settings: { rateLimits: true } });
    const admin = await server.admin();
    set = (name, value) => ok(admin.call('constants.set', { name, value }));
  });
  afterAll(() => server.stop());

  test('a guesser of codes is stopped for a while, and a class of thirty at the same address plays on', async () => {
    const guesser = await server.guest();
    const errors = [];
    for (let guess = 0; guess < 40; guess++) {
      errors.push(await errorOf(guesser.call(guess % 2 ? 'match.join' : 'match.get', { code: `A${guess}` })));
    }
    expect(errors).toEqual([...Array(20).fill('match_not_found'), ...Array(20).fill('rate_limited')]);

    await Promise.all(
      Array.from({ length: 15 }, async () => {
        const { host, friend, play } = await seatTwo(server);
        for (const pupil of [host, friend])
          expect(await errorOf(pupil.call('match.join', { code: 'OOPS' }))).toBe('match_not_found');
        await play(['sq11', 'sq22']);
      }),
    );
    clock.advance(3000);
    expect(await errorOf(guesser.call('match.join', { code: 'OOPS' }))).toBe('match_not_found');
  });

  test('right guesses that are sent all at once are not taken for wrong ones', async () => {
    const { host, code } = await seatTwo(server);
    const logIns = Array.from({ length: 25 }, () => server.call('admin', 'admin.login', firstAdministrator));
    const lookUps = Array.from({ length: 45 }, () => host.call('match.get', { code }));
    expect(new Set((await Promise.all([...logIns, ...lookUps])).map(({ status }) => status))).toEqual(new Set([200]));
  });

  test('a player with too many live matches must end one first, though a resend still succeeds', async () => {
    await set('limits.liveMatchesPerPlayer', 2);
    const guest = await server.guest();
    const create = (requestId) => guest.call('match.create', { game, requestId });
    const [first] = [await ok(create('a')), await ok(create('b'))];
    expect((await create('c')).body.error).toMatchObject({
      code: 'rate_limited',
      details: { reason: 'live_matches', limit: 2 },
    });
    expect((await ok(create('a'))).id).toBe(first.id);
    await ok(guest.call('match.resign', { matchId: first.id }));
    await ok(create('c'));
  });

  test('a socket at its limit of watches lets go of an ended match, or is refused', async () => {
    await set('limits.watchesPerSocket', 1);
    const [one, two] = [await seatTwo(server), await seatTwo(server)];
    const socket = await (await server.guest()).socket();
    await socket.request('match.watch', { matchId: one.matchId });
    expect((await socket.request('match.watch', { matchId: two.matchId })).error.details.reason).toBe('watches');
    await ok(one.host.call('match.resign', { matchId: one.matchId }));
    expect((await socket.request('match.watch', { matchId: two.matchId })).data.id).toBe(two.matchId);
  });
});

test.skipIf(!hasPostgres)('when every four-letter code is taken, a new match gets five letters', async () => {
  const database = await createMigratedDatabase('postgres');
  onTestFinished(() => database.drop());
  const server = await startTestServer({ database });
  onTestFinished(() => server.stop());
  await database.query(`
    with letter as (select regexp_split_to_table('BCDFHJKMPRSTWXZ', '') as l)
    insert into matches.code select a.l || b.l || c.l || d.l, 'taken' from letter a, letter b, letter c, letter d`);
  expect((await seatTwo(server)).code).toMatch(/^[A-Z]{5}$/);
});
