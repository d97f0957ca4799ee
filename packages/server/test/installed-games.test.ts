import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { StartupError } from '../src/startup-error.ts';
import { catalogue, nimFolder } from './support/games.ts';
import { scratchFolder } from './support/process.ts';
import { startTestServer } from './support/server.ts';
import { ok, seatTwo } from './support/tables.ts';

let server;
let nim;
beforeAll(async () => {
  server = await startTestServer({ settings: { games: [nimFolder], publicUrl: 'https://example.org/play/' } });
  nim = (await ok(server.call('external', 'games.list'))).games.at(-1);
});
afterAll(() => server.stop());

const get = (address, encoding = 'identity') =>
  fetch(`${server.url}/play/${address}`, { headers: { 'accept-encoding': encoding } });
const textsIn = (language) => ok(server.call('external', 'languages.messages', { language, sparse: true }));

test('an installed game is listed, tuned, played and withdrawn as a shipped one is', async () => {
  expect(nim).toMatchObject({ id: 'nim', name: 'nim.name', messagePrefix: 'nim.', bots: true, listsMoves: true });
  const admin = await server.admin();
  await ok(admin.call('constants.set', { name: 'nim.sticks', value: 2 }));
  expect((await ok(server.call('external', 'games.list'))).games.at(-1).tuning).toMatchObject({ sticks: 2 });
  const { host, matchId } = await seatTwo(server, { game: 'nim' });
  expect((await ok(host.call('match.move', { matchId, turn: 0, move: { take: 2 } }))).result.ranks).toEqual([1, 2]);
  await ok(admin.call('constants.set', { name: 'nim.offered', value: false }));
  expect((await ok(server.call('external', 'games.list'))).games.map(({ id }) => id)).not.toContain('nim');
});

test('a game of one seat offers no bots, although it lists its moves', async () => {
  const { games } = await ok(server.call('external', 'games.list'));
  expect(games.find(({ id }) => id === 'memory')).toMatchObject({ listsMoves: true, bots: false, botLevels: [] });
});

test('its board is served for keeps, compressed as the browser allows, and its other files are not', async () => {
  const script = await (await get(nim.board)).text();
  for (const [accepted, encoding] of [
    ['gzip, br', 'br'],
    ['br;q=0, gzip', 'gzip'],
  ]) {
    const response = await get(nim.board, accepted);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/javascript; charset=utf-8',
      'content-encoding': encoding,
      'cache-control': 'max-age=31536000, immutable',
    });
    expect(await response.text()).toBe(script);
  }
  expect(await (await get(nim.boardStyles)).text()).toContain('gap:17px');
  const rules = await get(nim.board.replace('board.js', 'rules.js'));
  expect([rules.status, rules.headers.get('cache-control')]).toEqual([404, 'no-store']);
});

test('its icon is an image that can run no script', async () => {
  const response = await get(nim.icon);
  expect(response.headers.get('content-type')).toBe('image/svg+xml');
  expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none'.*; sandbox$/);
  expect(await response.text()).toMatch(/^<svg xmlns="http:\/\/www\.w3\.org\/2000\/svg" viewBox/);
});

test('its messages are served with English for what is missing, and administrators translate them', async () => {
  expect((await textsIn('en')).messages).toMatchObject({ 'nim.name': 'Last stick', 'nim.tagline': '' });
  expect(await textsIn('fr')).toMatchObject({
    messages: { 'nim.name': 'Dernier bâton' },
    fallbacks: { 'nim.take': 'Take {count}' },
  });

  const admin = await server.admin();
  const set = (text) => admin.call('translation.set', { language: 'fr', key: 'nim.take', text });
  expect((await set('Prendre')).body.error.code).toBe('invalid_input');
  await ok(set('Prendre {count}'));
  const { text } = await ok(admin.call('translation.export', { language: 'fr', format: 'json' }));
  const file = Buffer.from(text.replace('Prendre {count}', 'Retirer {count}')).toString('base64');
  expect(await ok(admin.call('translation.import', { language: 'fr', file }))).toEqual({ changed: 1 });
  expect((await textsIn('fr')).messages['nim.take']).toBe('Retirer {count}');

  await ok(admin.call('language.add', { code: 'de-AT' }));
  expect((await textsIn('de-AT')).messages['nim.name']).toBe('Letztes Holz');
});

test("OpenAPI has each game's schemas, with references that resolve", async () => {
  const tree = z.object({ branches: z.array(z.lazy(() => tree)) });
  const games = makeCatalogue([{ ...catalogue.current[0], id: 'trees', schemas: { move: tree } }]);
  const other = await startTestServer({ games });
  onTestFinished(other.stop);
  const { schemas } = (await (await fetch(`${other.url}/api/v1/openapi.json`)).json()).components;
  expect(Object.keys(schemas).filter((name) => name.startsWith('game.'))).toEqual(['game.trees.move']);
  expect(schemas['game.trees.move'].properties.branches.items).toEqual({
    $ref: '#/components/schemas/game.trees.move',
  });
});

test("a tunable that would be one of Parlour's own constants stops the start", async () => {
  const file = join(scratchFolder(), 'match.js');
  const source = `import nim from ${JSON.stringify(join(nimFolder, 'rules.js'))};
    export default { ...nim, id: 'match', tunables: { idleSeconds: nim.tunables.sticks } };`;
  writeFileSync(file, source);
  const error = await startTestServer({ settings: { games: [file] } }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).toContain('match.idleSeconds');
});
