import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { testGame } from '../../game-tools/src/index.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';

const tutorial = readFileSync(new URL('../../../docs/adding-a-game.md', import.meta.url), 'utf8');
const steps = tutorial.split(/^(?=## )/m);
const scratch = mkdtempSync(join(tmpdir(), 'parlour-tutorial-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Makes the files of someone who has followed the tutorial to the end of this step. Gives the game's path. */
function followTo(step: number) {
  const folder = mkdtempSync(join(scratch, 'pig-'));
  const files = new Map<string, string>();
  const read = steps.slice(0, step + 1).join('');
  for (const [, name, code] of read.matchAll(/^```\w+ (\S+)\n(.*?)^```/gms)) {
    // A file's later blocks go at the end of its object, where a field overrides one of the same name.
    files.set(name, files.get(name)?.replace(/};\n$/, (end) => code + end) ?? code);
  }
  for (const [name, code] of files) writeFileSync(join(folder, name), code);
  return join(folder, 'pig.js');
}

async function check(path: string) {
  const lines = [];
  await testGame(path, { matches: 2 }, (line) => lines.push(line));
  return lines.join('\n');
}

test('every block of code names its file, so none is left untested', () => {
  expect(tutorial.match(/^```(?!sh$)\w+$/gm)).toBeNull();
});

test.each([1, 3, 4, 6])("the tutorial's game passes game test after step %i", async (step) => {
  expect(await check(followTo(step))).toMatch(/^pig \(version 1\) passes/);
});

test('the mistake that it suggests is caught, with the move that shows it', async () => {
  const path = followTo(6);
  const [, mistake] = /write `(.*?)` for the die/.exec(tutorial);
  writeFileSync(path, readFileSync(path, 'utf8').replace('1 + random(6)', mistake));
  expect(await check(path)).toMatch(/fails: play calls Math\.random.*1\. seat 0 plays {"roll":true}$/s);
});

describe.skipIf(!hasBrowser)("the tutorial's finished game", () => {
  const site = useSite({ settings: { games: [followTo(7)] } });

  test('has three bots, and is played on its own board', async () => {
    const { games } = (await site.server.call('external', 'games.list')).body;
    expect(games.at(-1)).toMatchObject({ id: 'pig', botLevels: ['easy', 'medium', 'hard'] });

    const [ann, bo] = await Promise.all([site.visitor('Ann', phone), site.server.guest('Bo')]);
    await bo.call('match.join', { code: await ann.host('Pig') });
    await ann.sees('The pot is empty');
    // A plain board makes its elements anew as it redraws, and one that it has dropped has no style.
    await expect.poll(() => ann.page.locator('.pig').evaluate((board) => getComputedStyle(board).display)).toBe('grid');
    await ann.button('Roll').tap();
    // The die may show a 1, which passes the turn.
    await ann.sees(/^([2-6] in the pot|Waiting for Bo)$/);
  });
});
