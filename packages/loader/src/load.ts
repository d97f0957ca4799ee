import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Rules } from '@parlour/engine';
import shippedFolders from '../../../games/shipped.json' with { type: 'json' };
import { type BoardFiles, bundleBoard, bundleRules, importBundle } from './bundle.ts';
import { home, runsFromSource } from './home.ts';
import { LoadError } from './load-error.ts';
import { messagesOf } from './messages.ts';
import { validate } from './validate.ts';

/** One version of one game, ready to serve. */
export interface Game {
  readonly rules: Rules;
  /** The entry that it came from, to name in errors. */
  readonly source: string;
  /** Plain JavaScript that a worker can import, whose default export has the rules. Null for rules made in memory. */
  readonly moduleUrl: string | null;
  readonly board: BoardFiles | null;
}

const indexFiles = ['index.ts', 'index.js', 'index.mjs'];

let shipped: Promise<Game[]> | undefined;

/** The shipped games, then those of `entries`. Throws a `LoadError`. */
export async function loadGames(entries: readonly string[] = []): Promise<Game[]> {
  shipped ??= Promise.all(shippedFolders.map(loadShipped)).then((folders) => folders.flat());
  const games = [...(await shipped)];
  for (const entry of new Set(entries)) games.push(...(await loadEntry(entry)).games);
  refuseClashes(games);
  return games;
}

/** Reads a file, a folder or an installed package as it is now. `files` are the sources of its rules and boards. */
export function loadEntry(entry: string): Promise<{ games: Game[]; files: string[] }> {
  return naming(entry, async () => {
    const { url, main, files } = await bundleRules(locate(entry)).catch((error: Error) => {
      // An import that fails has its place before this.
      if (!error.message.startsWith(`Could not resolve "${entry}"`)) throw error;
      if (existsSync(entry)) throw new Error('the folder has no package.json or index file');
      throw new Error(`there is no such file, folder or installed package (looked from ${process.cwd()})`);
    });
    const games: Game[] = [];
    for (const rules of await importRules(url)) {
      const bundled = await bundleBoardOf(rules, dirname(main));
      files.push(...(bundled?.files ?? []));
      games.push({ rules, source: entry, moduleUrl: url, board: bundled?.board ?? null });
    }
    refuseClashes(games);
    return { games, files: [...new Set(files)] };
  });
}

/** For rules that a program has made or changed in memory. They are not validated. */
export async function adoptRules(rules: Rules): Promise<Game> {
  const loaded = (await shipped)?.find((game) => game.rules === rules);
  if (loaded) return loaded;
  const bundled = await bundleBoardOf(rules, process.cwd());
  return { rules, source: rules.id, moduleUrl: null, board: bundled?.board ?? null };
}

/** A build has bundled and validated them already, so that a plain start does not wait for it. */
async function loadShipped(name: string): Promise<Game[]> {
  const source = `the shipped ${name}`;
  if (runsFromSource) {
    const { games } = await loadEntry(join(home, 'games', name, 'index.ts'));
    return games.map((game) => ({ ...game, source }));
  }
  const folder = join(home, 'dist/games', name);
  const moduleUrl = pathToFileURL(join(folder, 'index.js')).href;
  const listed: Rules[] = [(await import(/* @vite-ignore */ moduleUrl)).default].flat();
  return listed.map((rules) => {
    const board = rules.board ? readFolder(join(folder, `${rules.id}-v${rules.version}`)) : null;
    return { rules, source, moduleUrl, board };
  });
}

function readFolder(folder: string): BoardFiles {
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

async function naming<Value>(source: string, load: () => Promise<Value>): Promise<Value> {
  try {
    return await load();
  } catch (cause) {
    if (cause instanceof LoadError) throw cause;
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new LoadError(`Cannot load the game ${source}: ${reason}`, { cause });
  }
}

/** What to hand to the bundler: a path, or else a package's name. */
function locate(entry: string): string {
  const path = resolve(entry);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
  const manifest = join(path, 'package.json');
  if (!existsSync(manifest)) return indexFiles.map((name) => join(path, name)).find(existsSync) ?? entry;
  const { exports, main = 'index' } = JSON.parse(readFileSync(manifest, 'utf8'));
  return resolve(path, mainExport(exports) ?? main);
}

function mainExport(exports: unknown): string | undefined {
  if (typeof exports === 'string') return exports;
  const targets = Object.entries(exports ?? {}).filter(([key]) => ['.', 'node', 'import', 'default'].includes(key));
  return targets.map(([, target]) => mainExport(target)).find(Boolean);
}

async function importRules(url: string): Promise<Rules[]> {
  const listed: unknown[] = [(await importBundle(url)).default].flat();
  if (listed.length === 0) throw new Error('its default export is an empty list');
  return listed.map((value) => {
    try {
      return validate(value);
    } catch (error) {
      const { id } = Object(value);
      throw typeof id === 'string' ? new Error(`in "${id}", ${(error as Error).message}`) : error;
    }
  });
}

async function bundleBoardOf(
  { board }: Rules,
  folder: string,
): Promise<Awaited<ReturnType<typeof bundleBoard>> | null> {
  if (board === undefined) return null;
  const url = new URL(board, pathToFileURL(join(folder, '/')));
  if (url.protocol !== 'file:' || !existsSync(url)) throw new Error(`its board ${board} is not a file on this machine`);
  return bundleBoard(fileURLToPath(url));
}

/** One entry may list several versions of a game, and games may share a message if they agree on its English. */
function refuseClashes(games: readonly Game[]): void {
  const owners = new Map<string, { game: Game; text: string }>();
  for (const [index, game] of games.entries()) {
    const { id, version } = game.rules;
    const refuse = (reason: string): never => {
      throw new LoadError(`Cannot load the game ${game.source}: ${reason}`);
    };
    for (const other of games.slice(0, index).filter(({ rules }) => rules.id === id)) {
      if (other.source !== game.source) refuse(`the id "${id}" is taken by ${other.source}`);
      if (other.rules.version === version) refuse(`it lists version ${version} of "${id}" twice`);
    }
    for (const [key, text] of Object.entries(messagesOf([game.rules]).en ?? {})) {
      const owner = owners.get(key);
      if (owner && owner.game.rules.id !== id && owner.text !== text) {
        refuse(`in "${id}", the message key ${key} is taken by "${owner.game.rules.id}"`);
      }
      owners.set(key, { game, text });
    }
  }
}
