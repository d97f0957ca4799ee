import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Thinkers } from '../src/services/bots/thinkers.ts';
import { hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer } from './support/server.ts';
import { ok, via, watching } from './support/tables.ts';

const paceMs = 800;
const clock = new ManualClock();
let server;
let admin;

/** A server whose ticker is stopped, so that the test says when the sweep runs. */
async function startStill(database?) {
  const settings = { games: [fileURLToPath(new URL('./fixtures/bot-games.mjs', import.meta.url))] };
  const started = await startTestServer({ clock, settings, database });
  await started.components.ticker.stop();
  return started;
}

beforeAll(async () => {
  server = await startStill();
  admin = await server.admin();
});
afterAll(() => server.stop());

const sweep = ({ components }) =>
  components.schedule.tasks.find(({ name }) => name === 'matches.expire').run(new AbortController().signal);

/** Lets time pass, and then the bots whose time has come make their moves. */
async function pass(ms, nodes = [server]) {
  const settled = nodes.map(({ components }) => components.play.bots.settle());
  clock.advance(ms);
  await Promise.all(settled);
}

/** Asks the database, since asking for the match could itself wake its bots. */
async function storedMoves(matchId, seat) {
  const inputs = server.components.database.views.selectFrom('matches.inputs').select('seq');
  return (await inputs.where('matchId', '=', matchId).where('seat', '=', seat).execute()).length;
}

async function open(game, bots, more = {}, node = server) {
  const host = await node.guest();
  const { id: matchId } = await ok(host.call('match.create', { game, seats: bots.length + 1, bots, ...more }));
  const own = via(server, host);
  // Its bots must not be at work during the next test.
  onTestFinished(async () => {
    await ok(admin.call('matches.abort', { matchId }));
    await pass(paceMs);
  });
  return {
    host,
    matchId,
    get: () => ok(own.call('match.get', { matchId })),
    move: (turn, move) => ok(host.call('match.move', { matchId, turn, move })),
  };
}

test('one person sees each of five bots move, a pace apart', async () => {
  const { host, matchId, move, get } = await open('sticks', ['easy', 'easy', 'medium', 'easy', 'easy']);
  const socket = await watching(host, matchId);
  expect(await move(0, 1)).toMatchObject({ turn: 1, waitingFor: [1] });
  for (let turn = 1; turn <= 5; turn++) {
    clock.advance(paceMs - 1);
    expect((await get()).turn).toBe(turn);
    await pass(1);
    await socket.nextPush('match', (match) => match.turn === turn + 1);
  }
  expect(await get()).toMatchObject({ turn: 6, waitingFor: [0] });
});

test('a bot that throws in its thread, or chooses an illegal move, plays at random', async () => {
  const { matchId, move, get } = await open('broken', ['easy', 'medium']);
  await move(0, 1);
  await pass(paceMs);
  await pass(paceMs);
  expect(await get()).toMatchObject({ turn: 3, waitingFor: [0] });
  const warnings = server.logs.filter(({ match }) => match === matchId);
  expect(warnings).toMatchObject([
    { seat: 1, msg: "A bot's move was refused", rejected: 'illegal_move' },
    { seat: 2, err: { message: 'Thrown in a worker' } },
  ]);
});

test('a bot that hangs is cut off and plays at random, and the next has a thread', async () => {
  const { matchId, move, get } = await open('broken', ['hard', 'medium']);
  await move(0, 1);
  await get();
  await pass(10_000);
  await pass(paceMs);
  expect(await get()).toMatchObject({ turn: 3, waitingFor: [0] });
  expect(server.logs.findLast(({ match }) => match === matchId).err.message).toBe('Thrown in a worker');
});

test('instant bots think deeper in a thread, and answer in the same reply and the same push', async () => {
  const { host, matchId, move } = await open('deep', ['hard', 'easy', 'hard']);
  const socket = await watching(host, matchId);
  const answered = { turn: 4, waitingFor: [0], view: { left: 22 - 1 - 2 - 1 - 2 } };
  // The second is a resend, which comes while the bots think.
  expect(await Promise.all([move(0, 1), move(0, 1)])).toMatchObject([answered, answered]);
  expect(await socket.nextPush('match', ({ turn }) => turn > 0)).toMatchObject(answered);
  expect(await storedMoves(matchId, 1)).toBe(1);
});

test('when thinking deeper throws or is refused, the quick choice answers', async () => {
  const { matchId, move } = await open('shallow', ['easy', 'medium']);
  expect(await move(0, 1)).toMatchObject({ turn: 3, view: { left: 19 } });
  expect(server.logs.filter(({ match }) => match === matchId)).toMatchObject([
    { seat: 1, err: { message: expect.stringContaining('illegal_move') } },
    { seat: 2, err: { message: 'Thrown in a worker' } },
  ]);
});

test.each([
  ['a second', {}, 1000],
  ['a tenth of what is left on the clock', { turnSeconds: 2 }, 200],
])('a move is not stored without its answer, for which it waits %s', async (_, terms, waitMs) => {
  const asked = vi.spyOn(Thinkers.prototype, 'chooseSoon');
  // Stands in for a thread that is busy.
  const run = vi.spyOn(Thinkers.prototype, 'run').mockReturnValue(new Promise(() => {}));
  onTestFinished(() => [asked, run].forEach((spy) => void spy.mockRestore()));
  const { matchId, move } = await open('deep', ['hard', 'hard'], terms);
  const reply = move(0, 1);
  await expect.poll(() => asked.mock.calls.length, { timeout: 20_000 }).toBe(1);
  clock.advance(waitMs - 1);
  expect(await storedMoves(matchId, 0)).toBe(0);
  clock.advance(1);
  expect(await reply).toMatchObject({ turn: 3, waitingFor: [0], view: { left: 19 } });
  expect(asked).toHaveBeenCalledTimes(1);
});

test('bots that are awaited together move together, within a short timer', async () => {
  const { get } = await open('snap', ['easy', 'easy', 'easy']);
  await pass(500);
  expect(await get()).toMatchObject({ turn: 0, waitingFor: [0] });
});

test('a bot moves freely five times in a turn', async () => {
  const { get } = await open('taps', ['easy']);
  for (let step = 0; step < 7; step++) await pass(paceMs);
  expect((await get()).view.scores).toEqual([0, 5]);
  clock.advance(60_000 - 7 * paceMs);
  await sweep(server);
  await pass(paceMs);
  expect((await get()).view).toEqual({ turn: 1, scores: [0, 6] });
});

test('a bot plays on for someone who has left', async () => {
  const { host, matchId, get } = await open('sticks', [], { seats: 3, substitute: 'easy' });
  const { code } = await get();
  for (const guest of [await server.guest(), await server.guest()]) await ok(guest.call('match.join', { code }));
  await ok(host.call('match.resign', { matchId }));
  await pass(paceMs);
  expect(await get()).toMatchObject({ substitutes: [0], turn: 1, waitingFor: [1] });
});

test('a bot waits through maintenance, and then moves with nobody connected', async () => {
  const { matchId, move } = await open('sticks', ['easy']);
  await move(0, 1);
  await ok(admin.call('maintenance.start'));
  await pass(60_000);
  expect(await storedMoves(matchId, 1)).toBe(0);
  await ok(admin.call('maintenance.end'));
  clock.advance(paceMs);
  await sweep(server);
  await pass(0);
  expect(await storedMoves(matchId, 1)).toBe(1);
});

test.runIf(hasPostgres)('the sweep moves a bot whose node has gone, and it has not lost on time', async () => {
  const other = await startStill(server.database);
  const [patient, hurried] = [
    await open('sticks', ['easy'], {}, other),
    await open('sticks', ['easy'], { turnSeconds: 2 }, other),
  ];
  await patient.move(0, 1);
  await hurried.move(0, 1);
  await other.stop();
  clock.advance(2000);
  await sweep(server);
  await pass(paceMs);
  for (const { matchId, get } of [patient, hurried]) {
    expect(await storedMoves(matchId, 1)).toBe(1);
    expect(await get()).toMatchObject({ status: 'playing', turn: 2 });
  }
});

test.runIf(hasPostgres)('two nodes that think for one bot make one move', async () => {
  const other = await startStill(server.database);
  onTestFinished(() => other.stop());
  const { host, matchId, get } = await open('taps', ['easy']);
  await ok(via(other, host).call('match.get', { matchId }));
  await pass(paceMs, [server, other]);
  expect((await get()).view.scores).toEqual([0, 1]);
});
