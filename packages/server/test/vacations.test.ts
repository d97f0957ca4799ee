import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from './support/server.ts';
import { dayMs, hourMs, LeapingClock, neverOut, newAccount, runTask, sitDown } from './support/states.ts';
import { errorOf, ok, watching } from './support/tables.ts';

const clock = new LeapingClock();
let server;
beforeAll(async () => {
  server = await startTestServer({ clock, ...neverOut });
});
afterAll(() => server.stop());

test('a vacation pauses slow games only, shows it to the opponent, and gives the time back', async () => {
  const [ann, bo] = [await newAccount(server), await server.guest('Bo')];
  const [slow, quick] = [await sitDown(ann, bo, 3600), await sitDown(ann, bo, 3599)];
  const socket = await watching(bo, slow);
  clock.leap(hourMs / 4);

  const { until, credit } = await ok(ann.call('vacation.start'));
  expect(until).toBe(clock.now() + credit.ms);
  expect(await socket.nextPush('match', ({ pausedFor }) => pausedFor)).toMatchObject({
    pausedFor: 'vacation',
    onVacation: [0],
    deadline: null,
  });
  expect(await ok(ann.call('match.get', { matchId: quick }))).toMatchObject({ pausedFor: null, onVacation: [] });
  const move = { matchId: slow, turn: 0, move: { square: 'sq11' } };
  expect(await errorOf(ann.call('match.move', move))).toBe('on_vacation');

  clock.leap(2 * hourMs);
  expect((await ok(ann.call('vacation.end'))).credit.ms).toBe(credit.ms - 2 * hourMs);
  expect(await ok(bo.call('match.get', { matchId: slow }))).toMatchObject({
    status: 'playing',
    pausedFor: null,
    deadline: clock.now() + 0.75 * hourMs,
  });
  expect((await ok(bo.call('match.get', { matchId: quick }))).status).toBe('abandoned');
  await ok(ann.call('match.move', move));
});

test("the opponent's own clock runs on, and the pause begins with the absent player's turn", async () => {
  const [ann, bo] = [await newAccount(server), await server.guest('Bo')];
  const matchId = await sitDown(bo, ann, 3600);
  await ok(ann.call('vacation.start'));
  expect(await ok(bo.call('match.get', { matchId }))).toMatchObject({
    onVacation: [1],
    deadline: clock.now() + hourMs,
  });
  const moved = await ok(bo.call('match.move', { matchId, turn: 0, move: { square: 'sq11' } }));
  expect(moved).toMatchObject({ pausedFor: 'vacation', deadline: null });
});

test('a vacation ends when its credit runs out, and credit then builds up again', async () => {
  const admin = await server.admin();
  await ok(admin.call('constants.set', { name: 'vacation.startingSeconds', value: 60 }));
  const [ann, bo] = [await newAccount(server), await server.guest('Bo')];
  const matchId = await sitDown(ann, bo, 86_400);
  await ok(ann.call('vacation.start'));
  const socket = await ann.socket();
  clock.leap(60_000);
  await runTask(server, 'states.expire');
  await socket.nextPush('account');
  expect(await ok(ann.call('state.get'))).toMatchObject({ standing: 'active', until: null, credit: { ms: 0 } });
  await expect.poll(async () => (await ok(bo.call('match.get', { matchId }))).deadline).toBe(clock.now() + dayMs);
  expect(await errorOf(ann.call('vacation.start'))).toBe('no_credit');

  await ok(admin.call('constants.set', { name: 'vacation.earnedEverySeconds', value: 60 }));
  clock.leap(120_000);
  expect((await ok(ann.call('vacation.start'))).until).toBe(clock.now() + 4 * hourMs);
});

test('a guest has no vacation, and no account to close', async () => {
  const guest = await server.guest();
  expect((await ok(guest.call('state.get'))).credit).toBeNull();
  expect(await errorOf(guest.call('vacation.start'))).toBe('not_registered');
  expect(await errorOf(guest.call('state.close'))).toBe('not_registered');
});

test('closing an account resigns its games', async () => {
  const [ann, bo] = [await newAccount(server), await server.guest('Bo')];
  const matchId = await sitDown(ann, bo);
  await ok(ann.call('state.close'));
  expect((await ok(bo.call('match.get', { matchId }))).result).toMatchObject({ ranks: [2, 1], reason: 'resigned' });
});
