import { request, SessionClient } from '@parlour/protocol/client';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { createMigratedDatabase, databaseKinds } from './support/databases.ts';
import { buildProduct, runParlour, variablesFor } from './support/process.ts';

beforeAll(buildProduct);

async function guest(url: string, name: string) {
  const { token } = await request({ url, session: 'external' }, 'guest.start', { name });
  const client = new SessionClient({ url, session: 'player', token, callTimeoutMs: 60_000 });
  onTestFinished(() => client.close());
  return client;
}

test.each(databaseKinds)('a game goes on after kill -9 and a restart (%s)', async (kind) => {
  const database = await createMigratedDatabase(kind);
  onTestFinished(database.drop);
  const first = runParlour([], variablesFor(database));
  const url = await first.url();
  const [x, o] = [await guest(url, 'X'), await guest(url, 'O')];
  const { id: matchId, code } = await x.call('match.create', { game: 'tic-tac-toe' });
  await o.call('match.join', { code: code as string });
  const play = (turn: number, square: string) =>
    (turn % 2 === 0 ? x : o).call('match.move', { matchId, turn, move: { square } });
  const resultSeenByO = new Promise((resolve) => o.on('match', ({ result }) => result && resolve(result)));

  await play(0, 'sq11');
  await play(1, 'sq21');
  await play(2, 'sq12');
  expect(await first.stop('SIGKILL')).toMatchObject({ signal: 'SIGKILL' });
  const madeWhileDown = play(3, 'sq22');
  const second = runParlour(['--port', new URL(url).port], variablesFor(database));
  await Promise.all([second.url(), madeWhileDown]);

  expect(await play(4, 'sq13')).toMatchObject({
    status: 'finished',
    view: { board: ['X', 'X', 'X', 'O', 'O', null, null, null, null] },
  });
  expect(await resultSeenByO).toMatchObject({ ranks: [1, 2], reason: 'played' });
});
