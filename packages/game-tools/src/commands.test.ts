import { appendFileSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { home } from '@parlour/loader';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { newGame, startDev, testGame } from './index.ts';

const scratch = mkdtempSync(join(tmpdir(), 'parlour-game-tools-'));
afterAll(() => rmSync(scratch, { recursive: true }));

async function make(name) {
  const folder = join(scratch, name);
  await newGame(folder);
  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  return { folder, edit };
}

async function check(folder, flags = {}) {
  const lines = [];
  const passed = await testGame(folder, { matches: 2, ...flags }, (line) => lines.push(line));
  return { passed, output: lines.join('\n') };
}

test.each([
  ["L'Île {aux} Trésors", 'lile-aux-tresors'],
  ['将棋', 'my-game'],
])('a new game in the folder %s passes as %s, and links to this Parlour', async (name, id) => {
  const { folder } = await make(name);
  expect(await check(folder)).toEqual({ passed: true, output: expect.stringMatching(`^${id} .* passes`) });
  expect(realpathSync(join(folder, 'node_modules/parlour'))).toBe(realpathSync(home));
  expect(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).devDependencies.parlour).toMatch(/^file:/);
});

test('a folder that has files is left alone', async () => {
  const folder = mkdtempSync(join(scratch, 'used-'));
  writeFileSync(join(folder, 'notes.txt'), '');
  await expect(newGame(folder)).rejects.toThrow('has files in it, such as notes.txt');
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});

test('once matches are recorded, a change to the rules fails', async () => {
  const { folder, edit } = await make('recorded');
  expect((await check(folder, { record: true })).passed).toBe(true);
  edit('rules.js', '[1, 0] : [0, 1]', '[2, 0] : [0, 2]');
  expect(await check(folder)).toEqual({ passed: false, output: expect.stringContaining('no longer replays') });
});

test('chance that is drawn while the module loads fails', async () => {
  const { folder, edit } = await make('loaded');
  edit('rules.js', '[1, 0] : [0, 1]', '[prize, 0] : [0, prize]');
  appendFileSync(join(folder, 'rules.js'), 'const prize = 1 + Math.random();');
  expect(await check(folder)).toEqual({ passed: false, output: expect.stringContaining('Loaded a second time') });
});

test('game dev follows the files, keeps the match through a syntax error, and serves only its own page', async () => {
  const { folder, edit } = await make('developed');
  const { url, close } = await startDev(folder, 0);
  onTestFinished(close);
  const post = (body, headers = {}) => fetch(`${url}command`, { method: 'POST', body: JSON.stringify(body), headers });
  async function snapshot() {
    let text = '';
    for await (const chunk of (await fetch(`${url}events`)).body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      const event = /data: (.*)\n\n/.exec(text);
      if (event) return JSON.parse(event[1]);
    }
  }

  expect(await (await post({ type: 'move', seat: 0, turn: 0, move: { square: 1 } })).json()).toEqual({ refused: null });
  edit('messages/en.js', 'export default {', 'export default {{');
  await expect.poll(snapshot).toMatchObject({ step: 1, problems: [{ text: expect.stringContaining('en.js:2') }] });
  edit('messages/en.js', /\{\{\s+name: '\w+'/, "{ name: 'Mended'");
  const games = [{ messages: { en: { 'developed.name': 'Mended' } } }];
  await expect.poll(snapshot).toMatchObject({ step: 1, problems: [], games });

  expect((await post({ type: 'cut' }, { origin: 'https://example.com' })).status).toBe(403);
  expect((await post({ type: 'go', step: -1 })).status).toBe(400);
});
