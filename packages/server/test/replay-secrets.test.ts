import { makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { recordMatch } from './support/recorded-match.ts';
import { startTestServer } from './support/server.ts';

/** Each seat in turn whispers a word, which only that seat sees. */
const whispers = {
  id: 'whispers',
  version: 1,
  seats: { min: 3, max: 3 },
  setup: () => ({ words: [] }),
  status: ({ words }) => ({
    turn: words.length,
    waitingFor: words.length < 3 ? [words.length] : [],
    scores: [0, 0, 0],
  }),
  play: ({ words }, _seat, word) => ({ state: { words: [...words, word] } }),
  view: ({ words }, seat) => ({ words: words.map((word, author) => (author === seat ? word : null)) }),
  legalMoves: () => null,
};
const retold = { ...whispers, id: 'retold', replayView: ({ words }) => ({ words }) };
const words = ['aubergine', 'beetroot', 'courgette'];

let server;
beforeAll(async () => {
  server = await startTestServer({ games: makeCatalogue([whispers, retold]) });
});
afterAll(() => server.stop());

async function replayOf({ screen, matchId }) {
  const { data, error } = await screen.request('match.frames', { matchId });
  return error?.code ?? data.frames.map(({ view }) => view.words);
}

test('a replay shows the secrets of `replayView`, and nothing does before the end', async () => {
  const table = await recordMatch(server, { game: 'retold', people: 3 });
  for (const [seat, word] of words.entries()) {
    expect(await replayOf(table)).toBe('match_not_over');
    await table.move(table.seats[seat], seat, word);
  }
  await table.screen.nextPush('match', ({ status }) => status !== 'playing');
  expect(await replayOf(table)).toEqual([[], words.slice(0, 1), words.slice(0, 2), words]);

  const heardBy = (socket) => words.filter((word) => JSON.stringify(table.framesBeforeEnd(socket)).includes(word));
  expect([table.spectator, table.screen, table.seats[1]].map(heardBy)).toEqual([[], [], ['beetroot']]);
  await table.close();
});

test('without `replayView`, a replay shows what a spectator saw', async () => {
  const table = await recordMatch(server, { game: 'whispers', people: 3 });
  for (const [seat, word] of words.entries()) await table.move(table.seats[seat], seat, word);
  expect((await replayOf(table)).at(-1)).toEqual([null, null, null]);
  await table.close();
});
