import { makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { chat, chatter } from './support/chatter.ts';
import { openRoom } from './support/rooms.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { errorOf, ok } from './support/tables.ts';

/** Each line can be taken down alone. */
const listed = {
  ...chatter,
  id: 'listed',
  seats: { min: 2, max: 4 },
  written: ({ lines }) =>
    lines
      .map((line, turn) => ({ id: `line ${turn}`, seat: Number(line[0]), turn, content: line.slice(3) }))
      .filter(({ content }) => content !== ''),
};

/** Two seats write in the same turn. */
const together = {
  ...listed,
  id: 'together',
  status: ({ lines }) => ({
    turn: Math.floor(lines.length / 2),
    waitingFor: lines.length % 2 ? [1 - Number(lines.at(-1)[0])] : [0, 1],
    scores: [0, 0],
  }),
  written: (state) => listed.written(state).map((item) => ({ ...item, turn: Math.floor(item.turn / 2) })),
};

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    games: makeCatalogue([chatter, listed, together]),
  });
});
afterAll(() => server.stop());

test("a table's host takes down one thing, and is not told whose it is", async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const { matchId, say } = await chat([ann, bob], { game: 'listed' });
  for (const [turn, text] of ['hello', 'rude', 'oh', 'sorry'].entries()) await say(turn % 2 ? bob : ann, turn, text);

  expect(await errorOf(bob.call('match.written', { matchId }))).toBe('not_the_host');
  expect(await errorOf(bob.call('match.takeDown', { matchId, itemId: 'line 0' }))).toBe('not_the_host');
  expect((await ok(ann.call('match.written', { matchId }))).items[1]).toEqual({ id: 'line 1', content: 'rude' });
  for (const _resent of [false, true])
    expect(await ok(ann.call('match.takeDown', { matchId, itemId: 'line 1' }))).toEqual({});
  expect((await ok(bob.call('match.get', { matchId }))).view.lines).toEqual(['0: hello', '1: ', '0: oh', '1: sorry']);
});

test('what is handed in is withheld until its turn is over, so that its timing tells no author', async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const { matchId, say } = await chat([ann, bob], { game: 'together' });
  await say(bob, 0, 'rude');
  expect(await ok(ann.call('match.written', { matchId }))).toEqual({ items: [] });
  await ok(ann.call('match.takeDown', { matchId, itemId: 'line 0' }));
  await say(ann, 0, 'hello');
  const { items } = await ok(ann.call('match.written', { matchId }));
  expect(items.map(({ content }) => content)).toEqual(['rude', 'hello']);
});

test('a game that lists nothing offers nothing, since blanking a seat would show which words were its own', async () => {
  const ann = await server.guest();
  const { matchId } = await chat([ann]);
  expect(await errorOf(ann.call('match.written', { matchId }))).toBe('cannot_blank');
  expect(await errorOf(ann.call('match.takeDown', { matchId, itemId: '0' }))).toBe('cannot_blank');
});

test('in a room it is for whoever hosts the room now, playing or not', async () => {
  const room = await openRoom(server, 3, { plays: false });
  await room.send('play', { game: 'listed', format: 'table' });
  const [{ matchId, playerIds }] = (await room.until(({ contest }) => contest?.matches.length)).contest.matches;
  const [first, second] = playerIds.map(room.guestOf);
  await ok(first.call('match.move', { matchId, turn: 0, move: { text: 'rude' } }));

  expect(await errorOf(first.call('match.written', { matchId }))).toBe('not_the_host');
  await ok(room.host.call('match.takeDown', { matchId, itemId: 'line 0' }));
  await room.send('handOver', { playerId: second.player.id });
  expect(await errorOf(room.host.call('match.written', { matchId }))).toBe('not_the_host');
  expect(await ok(second.call('match.written', { matchId }))).toEqual({ items: [] });
});
