import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { home, loadGames } from '@parlour/loader';
import { ToolError } from './tool-error.ts';

const starter = join(home, 'examples/starter');
const maxIdLength = 64;

/** "Château Noir" gives `chateau-noir`. */
function idOf(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}|['’]/gu, '');
  const words =
    plain
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, maxIdLength).replace(/-$/, '') || 'my-game';
}

/** Leaves out what would be syntax in a message or in JSON. */
function titleOf(name: string): string {
  const words =
    name
      .replaceAll("'", '’')
      .replace(/[^\p{L}\p{M}\p{N}’]+/gu, ' ')
      .trim() || 'my game';
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function refuseUnlessEmpty(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new ToolError(`${folder} is a file. Name a new or empty folder.`);
  const [first] = readdirSync(folder).filter((name) => name !== '.git' && name !== '.DS_Store');
  if (first) throw new ToolError(`${folder} has files in it, such as ${first}. Name a new or empty folder.`);
}

function findsThisParlour(folder: string): boolean {
  const places = createRequire(join(folder, 'index.js')).resolve.paths('parlour') ?? [];
  const above = places.filter((place) => `${folder}${sep}`.startsWith(join(dirname(place), sep)));
  const found = above.map((place) => join(place, 'parlour')).find((path) => existsSync(path));
  return found !== undefined && realpathSync(found) === realpathSync(home);
}

/** What `npm install` would make of a `file:` dependency, so that the game runs before anything is installed. */
function linkParlour(folder: string): void {
  const modules = join(folder, 'node_modules');
  mkdirSync(join(modules, '.bin'), { recursive: true });
  symlinkSync(resolve(home), join(modules, 'parlour'), 'junction');
  if (process.platform === 'win32')
    writeFileSync(join(modules, '.bin/parlour.cmd'), '@node "%~dp0\\..\\parlour\\dist\\parlour.js" %*\r\n');
  else symlinkSync('../parlour/dist/parlour.js', join(modules, '.bin/parlour'));
}

function manifestOf(id: string, title: string, parlour: string | null): object {
  return {
    name: `parlour-${id}`,
    version: '1.0.0',
    description: `${title}, a game for Parlour`,
    keywords: ['parlour-game'],
    type: 'module',
    exports: './index.js',
    scripts: { dev: 'parlour game dev .', test: 'node --test', check: 'parlour game test .' },
    // By its path, since the name may be another project's on a registry.
    ...(parlour && { devDependencies: { parlour: `file:${parlour.replaceAll(sep, '/')}` } }),
  };
}

function copyStarter(folder: string, id: string, title: string): void {
  for (const name of readdirSync(starter, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(starter, name)).isDirectory()) continue;
    const text = readFileSync(join(starter, name), 'utf8');
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      text.replace(/my-game|My game/g, (found) => (found === 'my-game' ? id : title)),
    );
  }
}

/** Makes a small game in a new or empty folder. Gives what to tell its author. */
export async function newGame(path: string): Promise<string> {
  const folder = resolve(path);
  const [wanted, title] = [idOf(basename(folder)), titleOf(basename(folder))];
  const isTaken = (await loadGames()).some(({ rules }) => rules.id === wanted);
  const id = isTaken ? `my-${wanted}` : wanted;
  try {
    refuseUnlessEmpty(folder);
    copyStarter(folder, id, title);
    const link = findsThisParlour(folder) ? null : relative(realpathSync(folder), home);
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifestOf(id, title, link), null, 2)}\n`);
    // npm leaves these two out of a package, so the starter cannot hold them.
    writeFileSync(join(folder, '.gitignore'), 'node_modules\n*.tgz\n');
    writeFileSync(join(folder, '.npmignore'), '*.tgz\n*.test.js\njsconfig.json\nrecorded\n');
    if (link) linkParlour(folder);
  } catch (error) {
    throw error instanceof ToolError ? error : new ToolError(`Cannot make ${folder}: ${(error as Error).message}`);
  }
  const enter = relative('.', folder) === '' ? [] : [`  cd ${/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`}`];
  return [
    `Made the game "${id}" in ${folder}${isTaken ? ` ("${wanted}" comes with Parlour)` : ''}. Next:`,
    '',
    ...enter,
    '  npm run dev    # play every seat in a browser, while you edit rules.js and board.js',
    '  npm test       # its own tests, and the conformance suite',
    '',
    'There is nothing to install. Its README.md says how to put it on a server.',
  ].join('\n');
}
