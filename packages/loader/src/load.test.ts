import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LoadError, loadEntry, loadGames, messagesOf } from './index.ts';

/** Source text for rules, in which later fields replace the earlier. */
const rules = (fields = '') =>
  `{ id: 'pass', version: 1, seats: { min: 1, max: 2 }, setup() {}, status() {}, play() {}, view() {}, legalMoves() {}, ${fields} }`;
const game = (fields = '') => `export default ${rules(fields)};`;

/** Writes the files to a new folder, and gives a function from a name to its path. */
function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour game #'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return (name = '') => join(folder, name);
}

const idsOf = (games) => games.map(({ rules }) => rules.id);

test('files and folders follow the shipped games, in their order', async () => {
  const path = folderWith({
    'lone.js': game(`id: 'lone'`),
    'old.js': `require('node:fs'); module.exports = ${rules(`id: 'old'`)};`,
    'main/package.json': '{"main": "lib/two.mjs"}',
    'main/lib/two.mjs': `export default [${rules(`id: 'two'`)}, ${rules(`id: 'two', version: 2`)}];`,
    'typed/package.json': '{"exports": {"types": "./none.d.ts", "import": "./rules.ts"}}',
    'typed/rules.ts': `const id: string = 'typed'; ${game('id')}`,
    'bare/index.js': game(`id: 'bare'`),
  });
  const games = await loadGames(['lone.js', 'old.js', 'main', 'typed', 'bare', 'lone.js'].map(path));
  expect(idsOf(games)).toEqual([...idsOf(await loadGames()), 'lone', 'old', 'two', 'two', 'typed', 'bare']);
});

test("a game finds Parlour's entries, its own libraries, and its files from wherever it names them", async () => {
  const path = folderWith({
    'game.js': `import { botLevels } from 'parlour/game'; import word from 'words'; import { board, text } from './parts/read.js';
      ${game('board, found: [botLevels[0], word, text]')}`,
    'parts/read.js': `import { readFileSync } from 'node:fs';
      export const text = readFileSync(new URL('./text.txt', import.meta.url), 'utf8');
      export const board = new URL('./board.js', import.meta.url);`,
    'parts/text.txt': 'read',
    'parts/board.js': `import './board.css'; export default () => 'drawn';`,
    'parts/board.css': 'p { color: red }',
    'node_modules/words/package.json': '{"main": "index.js"}',
    'node_modules/words/index.js': `module.exports = 'word';`,
  });
  const { games, files } = await loadEntry(path('game.js'));
  expect(games[0].rules.found).toEqual(['easy', 'word', 'read']);
  expect([...games[0].board.keys()]).toEqual(['board.js', 'board.css']);
  for (const name of ['game.js', 'parts/read.js', 'parts/board.css']) {
    expect(files).toContainEqual(expect.stringContaining(join(name)));
  }
});

test('a change to an imported file is read by the next load', async () => {
  const path = folderWith({ 'game.js': `import id from './id.js'; ${game('id')}`, 'id.js': `export default 'one'` });
  expect(idsOf((await loadEntry(path('game.js'))).games)).toEqual(['one']);
  writeFileSync(path('id.js'), `export default 'two'`);
  expect(idsOf((await loadEntry(path('game.js'))).games)).toEqual(['two']);
});

test('a game without messages is named by its id, and the latest version has the last word', () => {
  const [first, second] = [1, 2].map((version) => ({ id: 'b', version, messages: { en: { name: `B${version}` } } }));
  expect(messagesOf([{ id: 'a', version: 1 }, second, first])).toEqual({
    en: { 'a.name': 'a', 'a.tagline': '', 'b.name': 'B2', 'b.tagline': '' },
  });
});

describe('one line names the entry and the cause', () => {
  async function refusalOf(...entries: string[]) {
    const error = await loadGames(entries).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LoadError);
    expect(error.message).toContain(`Cannot load the game ${entries.at(-1)}: `);
    expect(error.message).not.toContain('\n');
    return error.message;
  }

  test.each([
    ['\nexport default {', /game\.js:2: /],
    [`import 'absent'; ${game()}`, /game\.js:1: Could not resolve "absent"/],
    [`throw new Error('Two\\nlines')`, /Two lines/],
    ['export const rules = {}', /default export must be a rules object/],
    ['export default []', /empty list/],
    [`export default { id: 'later', needs: '99.1.0' }`, /in "later", it needs Parlour 99\.1\.0 or later/],
    [game(`id: 'No Good'`), /id must be at most 64 small letters/],
    [game(`id: 'memory'`), /the id "memory" is taken by the shipped memory/],
    [`export default [${rules()}, ${rules()}]`, /version 1 of "pass" twice/],
    [game('version: 1.5'), /version must be a whole number/],
    [game('seats: { min: 1, max: 101 }'), /seats\.max must be a whole number from 1 to 100/],
    [game('minutes: 5'), /minutes must be \{min, max\}/],
    [game('minutes: { min: 0, max: 5 }'), /minutes\.min must be a whole number from 1 to 525600/],
    [game('seats: { min: 3, max: 2 }'), /seats must not have a min above/],
    [game('firstGame: { seats: 2 }'), /firstGame\.options must be an object/],
    [game('view: undefined'), /view must be a function/],
    [game(`schemas: { move: { type: 'object' } }`), /schemas\.move must be a Standard Schema/],
    [
      game(`tunables: { n: { description: '', unit: '', default: 9, min: 0, max: 5 } }`),
      /tunables\.n must have a default/,
    ],
    [game(`tunables: { offered: { description: '', unit: '', default: 1, min: 0, max: 5 } }`), /not "offered"/],
    [game(`messages: { en: { hi: 'Hi {name' } }`), /pass\.hi \(en\): .*a brace is not closed/],
    [game(`messages: { en: { hi: 'Hi' }, fr: { hi: 'Salut {name}' } }`), /pass\.hi \(fr\): .*English does not/],
    [game(`messages: { en: { name: 'Game {n}' } }`), /pass\.name \(en\): .*placeholder/],
    [game(`id: 'error', messages: { en: { internal: 'Mine' } }`), /error\.internal .*Parlour's own/],
    [game(`messageKeys: { prefix: 'memory.' }`), /memory\.name is taken by "memory"/],
    [game(`icon: 'icon.svg'`), /icon must be SVG markup/],
    [game(`board: './gone.js'`), /its board \.\/gone\.js is not a file/],
    [game(`board: './named.js'`), /named\.js has no default export/],
    [game(`board: './server.js'`), /server\.js:1: Could not resolve "node:fs"/],
  ])('%#: $1', async (text, cause) => {
    const path = folderWith({
      'game.js': text,
      'named.js': 'export const draw = 1',
      'server.js': `export { default } from 'node:fs'`,
    });
    expect(await refusalOf(path('game.js'))).toMatch(cause);
  });

  test('of an entry that leads nowhere, or to the id of another', async () => {
    const path = folderWith({ 'a.js': game(), 'b.js': game('version: 2') });
    expect(await refusalOf(path('c.js'))).toMatch(/no such file, folder or installed package/);
    expect(await refusalOf('no-such-package')).toMatch(/no such file, folder or installed package/);
    expect(await refusalOf(path())).toMatch(/has no package\.json/);
    expect(await refusalOf(path('a.js'), path('b.js'))).toContain(`"pass" is taken by ${path('a.js')}`);
  });
});
