import { afterAll, beforeAll, expect, test } from 'vitest';
import { tablesHolding } from './support/accounts.ts';
import { hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { recordMatch } from './support/recorded-match.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import type { Json } from './support/socket.ts';
import { runTask } from './support/states.ts';
import { ok } from './support/tables.ts';

const clock = new ManualClock();
let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ clock });
});
afterAll(() => server.stop());

async function open(people: number, options = {}) {
  const table = await recordMatch(server, { game: 'consequences', people, options });
  async function skip(): Promise<Json> {
    const { turn, deadline } = await table.get();
    clock.advance(deadline - clock.now());
    return table.screen.nextPush('match', (match) => match.turn > turn);
  }
  await skip();
  return { ...table, skip };
}

/** Each page has a mark of its own, which can be found in any frame. */
const markOf = (seat: number, round: number) => `404,40${round},40${seat}`;
const marksIn = (value: Json) => [...new Set(JSON.stringify(value).match(/404,40\d,40\d/g))].sort();

test('until the show, a seat is sent only its own pages and those before them, and never an author', async () => {
  const table = await open(4);
  const { matchId, seats, spectator, screen } = table;
  const sockets = [...seats, spectator, screen];
  const allowed = sockets.map((): string[] => []);
  async function checkFrames(): Promise<void> {
    await Promise.all(sockets.map((socket) => table.get(socket)));
    expect(sockets.map(({ frames }) => marksIn(frames))).toEqual(allowed.map(marksIn));
  }

  for (const round of [1, 2, 3, 4]) {
    for (const [seat, socket] of seats.entries()) {
      const { turn, view } = await table.get(socket);
      const before = marksIn(view);
      expect(before).toEqual(round === 1 ? [] : [expect.stringContaining(`404,40${round - 1},`)]);
      const mark = markOf(seat, round);
      allowed[seat].push(...before, mark);
      const page = view.desk.task === 'draw' ? { drawing: [JSON.parse(`[1,0,${mark},0]`)] } : { text: mark };
      await table.move(socket, turn, { ...page, draft: true });
      // Asking about a page tells nothing, not even that it exists.
      const refusalOf = async (heart: string) => (await table.move(socket, turn, { heart })).error;
      expect(await refusalOf('r1p0')).toEqual(await refusalOf('nothing'));
      expect((await socket.request('match.frames', { matchId })).error.code).toBe('match_not_over');
    }
    const visit = await table.room.host.socket();
    await visit.request('match.watch', { matchId });
    await visit.close();
    await checkFrames();
    for (const { frames } of sockets) {
      const views = frames.flatMap(({ data }) => data?.view ?? []);
      expect(JSON.stringify(views)).not.toMatch(/"(seat|chain|route|id)"/);
      expect(frames.map(({ event }) => event)).toEqual(expect.arrayContaining(['match', 'presence', 'room']));
    }
    await table.skip();
  }

  // Each step of the show adds one page, with its true author.
  let match = await table.get();
  while (match.view.show) {
    const { seat, content } = match.view.show.pages.at(-1);
    expect(marksIn(content)).toEqual([markOf(seat, match.view.show.pages.length)]);
    for (const marks of allowed) marks.push(...marksIn(content));
    await checkFrames();
    match = await table.skip();
  }
  expect(marksIn(match.view.album)).toHaveLength(16);
  await table.skip();
  for (const socket of sockets) expect(JSON.stringify(table.framesBeforeEnd(socket))).not.toMatch(/"seed":"/);

  const { frames } = await ok(table.room.host.call('match.frames', { matchId }));
  expect(frames[2].view.album.map(([{ seat }]) => seat).sort()).toEqual([0, 1, 2, 3]);
  await table.close();
});

test('a heart that is sent as the page turns still counts', async () => {
  const table = await open(3);
  for (const turn of [1, 2, 3]) for (const socket of table.seats) await table.move(socket, turn, { text: 'A cat' });
  const { turn, view } = await table.get();
  const [{ id, seat }] = view.show.pages;
  const lover = (seat + 1) % 3;
  await table.skip();
  await table.move(table.seats[lover], turn, { heart: id }, 'late');
  expect((await table.get()).view.show.pages.map(({ hearts }) => hearts)).toEqual([[lover], []]);
  await table.close();
});

test('pages are filtered, and taken down by the host before they pass on, by a moderator and by erasure', async () => {
  const table = await open(4, { review: true });
  const { matchId, room, seats } = table;
  const { playerIds } = (await room.get()).contest.matches[0];
  const host = playerIds.indexOf(room.host.player.id);
  const [erased, reported, unkind] = [0, 1, 2, 3].filter((seat) => seat !== host);
  const passedOn = () => Promise.all(seats.map(async (socket) => (await table.get(socket)).view.desk.before));
  async function takeDown(content: unknown): Promise<void> {
    const { items } = await ok(room.host.call('match.written', { matchId }));
    const item = items.find((each) => JSON.stringify(each.content) === JSON.stringify(content));
    await ok(room.host.call('match.takeDown', { matchId, itemId: item.id }));
  }

  await table.move(seats[unkind], 1, { text: 'zzunkind at first', draft: true });
  const written = { [unkind]: 'zzunkind', [reported]: 'zzreported', [erased]: 'zzerased', [host]: 'oh shit' };
  for (const [seat, text] of Object.entries(written)) await table.move(seats[seat], 1, { text });
  await takeDown('zzunkind');
  const { turn } = await table.skip();
  expect(await passedOn()).toEqual(expect.arrayContaining([{ takenDown: true }, { text: 'oh ****' }]));

  for (const [seat, socket] of seats.entries()) await table.move(socket, turn, { drawing: [[1, 0, seat, seat]] });
  await takeDown([[1, 0, unkind, unkind]]);
  await table.skip();
  expect((await passedOn()).filter(({ drawing }) => drawing)).toHaveLength(3);
  for (const socket of seats.toSpliced(unkind, 1)) expect(JSON.stringify(socket.frames)).not.toMatch(/zzunkind|shit/);

  await ok((await server.admin()).call('matches.blank', { matchId, seat: reported }));
  await ok(room.guestOf(playerIds[erased]).call('account.erase', {}));
  await runTask(server, 'matches.runGameJobs');
  const remaining = async () => (await ok(room.host.call('match.written', { matchId }))).items;
  await expect.poll(remaining).toMatchObject([{ content: [[1, 0, host, host]] }, { content: 'oh ****' }]);
  // An embedded folder cannot be read beside its server.
  if (!hasPostgres) return;
  for (const text of ['zzunkind', 'zzreported', 'zzerased']) expect(await tablesHolding(server, text)).toEqual([]);
  await table.close();
});
