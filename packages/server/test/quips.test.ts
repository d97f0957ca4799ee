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

type Table = Awaited<ReturnType<typeof recordMatch>>;

/** Lets the timer run out, and gives the match after it. */
async function skip(table: Table): Promise<Json> {
  const { turn, deadline } = await table.get();
  clock.advance(deadline - clock.now());
  return table.screen.nextPush('match', (match) => match.turn > turn);
}

/** Every object at any depth. */
function objectsIn(value: Json): Json[] {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

test('no frame of a whole game tells an author before the reveal', async () => {
  const table = await recordMatch(server, { game: 'quips', people: 4, options: { review: true } });
  const { matchId, room } = table;
  const { playerIds } = (await room.get()).contest.matches[0];
  // The opponent is the host, who is also sent the list to take answers down from.
  const own = playerIds.indexOf(room.host.player.id);
  const opponent = table.seats[own];
  const watchers = [opponent, table.spectator, table.screen];
  const others = [0, 1, 2, 3].filter((seat) => seat !== own);
  const authors = new Map<string, number>();
  const list = async () => (await opponent.request('match.written', { matchId })).data.items;
  const sight = async () => [await list(), ...(await Promise.all(watchers.map(table.get))).map(({ view }) => view)];

  /** Everyone sees who has moved, so nothing else may change at that moment. */
  async function moveUnseen(seat: number, turn: number, move: object): Promise<void> {
    const before = await sight();
    expect((await table.move(table.seats[seat], turn, move)).error).toBeUndefined();
    expect(await sight()).toEqual(before);
  }

  /** Each frame so far is checked against what has been revealed so far. */
  const checked = watchers.map(() => 0);
  async function checkFrames(): Promise<void> {
    const { view } = await table.get();
    for (const { text } of view.revealed) authors.delete(text);
    for (const [index, { frames }] of watchers.entries()) {
      const objects = frames.slice(checked[index]).flatMap(objectsIn);
      checked[index] = frames.length;
      const holding = (values: unknown[]) =>
        objects.filter((each) => Object.values(each).some((value) => values.includes(value)));
      const holders = holding([...authors.keys()]);
      if (view.step === 'writing') expect(holders).toEqual([]);
      for (const holder of holding([...authors.keys(), ...holders.map(({ id }) => id)])) {
        expect(Object.keys(holder).sort().join()).toMatch(/^(id,text|content,id)$/);
      }
      const points = objects.filter(({ phase }) => phase).flatMap(({ scores }) => scores);
      expect(Math.max(0, ...points)).toBeLessThanOrEqual(Math.max(...view.scores));
    }
  }

  let match = await table.get();
  for (const round of [1, 2, 3]) {
    for (const seat of others) {
      authors.set(`secret ${round}${'abcd'[seat]}`, seat);
      await moveUnseen(seat, match.turn, { answer: `secret ${round}${'abcd'[seat]}` });
    }
    await checkFrames();
    await table.move(opponent, match.turn, { answer: 'my own' });
    const items = (await list()).slice(0, 4);
    match = await skip(table);

    // Someone comes and goes, for frames of presence.
    const visit = await room.guestOf(playerIds[others[0]]).socket();
    await visit.request('match.watch', { matchId });
    await visit.close();
    const idOf = (text: string) => items.find(({ content }) => content === text).id;
    const refusalOf = async (vote: string) => (await table.move(opponent, match.turn, { vote })).error;
    expect(await refusalOf(idOf('my own'))).toMatchObject({ code: 'illegal_move' });
    expect(await refusalOf('no such id')).toEqual(await refusalOf(idOf('my own')));
    for (const command of ['match.export', 'match.frames']) {
      expect((await opponent.request(command, { matchId })).error.code).toBe('match_not_over');
    }
    for (const seat of others) await moveUnseen(seat, match.turn, { vote: idOf('my own') });
    expect(authors.size).toBe(3);
    await checkFrames();

    for (const count of [1, 2, 3, 4]) {
      match = await skip(table);
      expect(match.view.revealed).toHaveLength(count);
      await sight();
      await checkFrames();
    }
    await skip(table);
    match = await skip(table);
  }

  expect(match.result.scores[own]).toBe(1200);
  for (const socket of watchers) {
    const frames = table.framesBeforeEnd(socket);
    expect(frames.map(({ event }) => event)).toEqual(expect.arrayContaining(['match', 'presence', 'room']));
    expect(objectsIn(frames).filter(({ seed }) => seed)).toEqual([]);
  }
  const { frames } = await ok(room.host.call('match.frames', { matchId }));
  const { answers } = frames.find(({ view }) => view.step === 'voting').view;
  for (const seat of others)
    expect(answers).toContainEqual(expect.objectContaining({ seat, text: `secret 1${'abcd'[seat]}` }));
  await table.close();
});

test('answers are filtered, and taken down by the host before they are shown, by a moderator and by erasure', async () => {
  const table = await recordMatch(server, { game: 'quips', people: 4, options: { review: true } });
  const { matchId, room } = table;
  const { playerIds } = (await room.get()).contest.matches[0];
  const [erased, reported, unkind, swearer] = [0, 1, 2, 3].sort(
    (one, other) => Number(playerIds[one] === room.host.player.id) - Number(playerIds[other] === room.host.player.id),
  );
  const written = [
    [unkind, 'zzunkind at first'],
    [unkind, 'zzunkind'],
    [reported, 'zzreported'],
    [erased, 'zzerased'],
    [swearer, 'oh shit'],
  ];
  for (const [seat, answer] of written) await table.move(table.seats[seat], 0, { answer });
  const { items } = await ok(room.host.call('match.written', { matchId }));
  const itemId = items.find(({ content }) => content === 'zzunkind').id;
  await ok(room.host.call('match.takeDown', { matchId, itemId }));
  const shown = async () => (await table.get()).view.answers.map(({ text }) => text).sort();

  await skip(table);
  expect(await shown()).toEqual(['[…]', 'oh ****', 'zzerased', 'zzreported']);
  expect(JSON.stringify(table.screen.frames)).not.toMatch(/zzunkind|shit/);

  await ok((await server.admin()).call('matches.blank', { matchId, seat: reported }));
  await ok(room.guestOf(playerIds[erased]).call('account.erase', {}));
  await runTask(server, 'matches.runGameJobs');
  await expect.poll(shown).toEqual(['[…]', '[…]', '[…]', 'oh ****']);
  // An embedded folder cannot be read beside its server.
  if (!hasPostgres) return;
  for (const text of ['zzunkind', 'zzreported', 'zzerased']) expect(await tablesHolding(server, text)).toEqual([]);
  await table.close();
});
