import { makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { catalogue } from '../../server/test/support/games.ts';
import { startProxy } from '../../server/test/support/proxy.ts';
import { startTestServer, type TestServer } from '../../server/test/support/server.ts';
import { PlayError } from '../src/index.ts';
import { localGames, startPlayer } from './support/player.ts';

const nim = {
  id: 'nim',
  version: 1,
  seats: { min: 2, max: 2 },
  messages: { en: { name: 'Last Match', 'illegal.too_many': 'There are not that many.' } },
  schemas: { move: z.object({ take: z.int() }) },
  setup: () => ({ left: 3, turn: 0 }),
  status: ({ left, turn }) => ({ turn, waitingFor: left ? [turn % 2] : [], scores: [turn % 2, 1 - (turn % 2)] }),
  play: ({ left, turn }, _seat, { take }) =>
    take > left ? { illegal: 'too_many' } : { state: { left: left - take, turn: turn + 1 } },
  view: ({ left }) => ({ left, note: 'Hi\x1b[2J' }),
  legalMoves: ({ left }) => [2, 1].filter((take) => take <= left).map((take) => ({ take })),
};
const sketch = { ...nim, id: 'sketch', legalMoves: undefined };

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ games: makeCatalogue([...catalogue.all, nim, sketch]) });
});
afterAll(() => server.stop());

const player = (options, script?) => startPlayer({ server: server.url, name: 'Ann', ...options }, script);

test('two scripts play a game and its rematch, each line waiting for its turn', async () => {
  const ann = player({}, ['1', '2', '3', 'rematch', 'resign']);
  const bo = player({ name: 'Bo', code: await ann.code() }, ['1', 'middle', '4', 'SQ22', 'rematch', '5']);
  expect(await ann.ended).toMatch(/X │ X │ X {5}X: You.*You won!.*X: Bo.*You resigned\. Bo won\./s);
  expect(await bo.ended).toMatch(/square is taken.*Type a move \(a square, 1 to 9\).*Ann won\..*Ann resigned/s);
});

test('a game that only the server has is played from its view and its legal moves', async () => {
  const ann = player({ game: 'nim' }, ['3', '{"take": 9}', '1']);
  const bo = player({ name: 'Bo', code: await ann.code() }, ['2']);
  expect(await bo.ended).toMatch(/left: 2.*take: 2, 1.*left: 0.*You won!/s);
  const screen = await ann.ended;
  expect(screen).toMatch(/Last Match: you and Bo.*left: 3.*take: 2, 1.*Type a move.*not that many\..*Bo won\./s);
  expect(screen).not.toContain('\x1b');
});

test('discs are dropped by the number of their column', async () => {
  const ann = player({ game: 'four-in-a-row' }, ['7', '7', '7', '7']);
  player({ name: 'Bo', code: await ann.code() }, ['1', '8', '1', '1']);
  expect(await ann.ended).toMatch(/O( {2}·){5} {2}X.*You won!/s);
});

const gestureGames = ['rock-paper-scissors', 'rock-paper-scissors-lizard-spock', 'shield-lunge-counter'];
test.each(gestureGames)('every gesture of %s is thrown against a bot', async (game) => {
  const gestures = localGames.find(({ id }) => id === game).terminal.hint.match(/[a-z]+/g);
  const screens = await Promise.all(gestures.map((gesture) => player({ game, bot: 'easy' }, [gesture]).ended));
  for (const [index, screen] of screens.entries()) {
    expect(screen).toMatch(new RegExp(`Round 1\n  ${gestures[index]} .* of 3  You\n.*The computer \\(easy\\)`));
  }
});

test('a typed move out of turn is refused, a latecomer watches, and an interruption resigns', async () => {
  const ann = player({ name: undefined });
  ann.type('Annie');
  const code = await ann.code();
  const bo = player({ name: 'Bo', code });
  await bo.sees('Waiting for Annie');
  bo.type('5');
  await bo.sees('It is not your turn.');
  const cy = player({ name: 'Cy', code }, []);
  await cy.sees('you are watching');
  bo.interrupt();
  await ann.sees('Bo resigned. You won!');
  expect(await cy.ended).toContain('Bo resigned. Annie won.');
});

test('a script that offers a rematch ends when the opponent leaves', async () => {
  const ann = player({}, ['resign', 'rematch']);
  const bo = player({ name: 'Bo', code: await ann.code() });
  await bo.sees('Ann would like a rematch.');
  bo.type('quit');
  expect(await ann.ended).toContain('Bo has left the table.');
});

test('play goes on after a lost connection, and ends with the reason at a ban', async () => {
  const proxy = await startProxy(server.url);
  onTestFinished(proxy.close);
  const ann = player({ server: proxy.url });
  const bo = await server.guest('Bo');
  const { body: match } = await bo.call('match.join', { code: await ann.code() });
  await ann.sees('Your turn');
  proxy.drop();
  await ann.sees('Reconnecting');
  ann.type('5');
  await ann.sees('Waiting for Bo');

  const ending = expect(ann.ended).rejects.toThrow(/banned/);
  await (await server.admin()).call('player.ban', { playerId: match.players[0].id, reason: 'Testing' });
  await ending;
});

test('what cannot be played is refused in one line', async () => {
  const { body: drawn } = await (await server.guest()).call('match.create', { game: 'sketch' });
  const proxy = await startProxy(server.url);
  onTestFinished(proxy.close);
  proxy.goOffline();
  const refusals = [
    [{ code: 'AAAA' }, /^There is no such table\..*$/],
    [{ code: drawn.code }, /^That table plays sketch, which needs a browser\.$/],
    [{ game: 'chess' }, /^The terminal cannot play "chess"\. Choose one of tic-tac-toe, .*$/],
    [{ code: drawn.code, bot: 'easy' }, /^--game and --bot are for a new table.*$/],
    [{ name: 'x'.repeat(25) }, /^.*at most 24 characters.*$/],
    [{ server: proxy.url }, /^No Parlour answers at http:\/\/127\.0\.0\.1:\d+\/\. .*$/],
    [{ server: 'http://' }, /^--server needs an address.*$/],
  ];
  for (const [options, message] of refusals) {
    const error = await player(options, []).ended.catch((thrown) => thrown);
    expect(error).toBeInstanceOf(PlayError);
    expect(error.message).toMatch(message);
  }
});
