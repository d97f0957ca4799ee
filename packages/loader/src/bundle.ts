import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildFailure, BuildOptions, BuildResult, Plugin } from 'esbuild';
import { besideParlour, home, publicEntry } from './home.ts';

/** A board's files by name: `board.js`, and any `board.css`, chunks and fonts. */
export type BoardFiles = ReadonlyMap<string, Uint8Array>;

const maxBoardMebibytes = 8;
const dataPrefix = 'data:text/javascript;base64,';

/** Marks a plug-in's own call of the resolver, which would otherwise come back to it. */
const nested = Symbol('nested');

const publicEntries: Plugin = {
  name: 'public-entries',
  setup: (build) =>
    build.onResolve({ filter: /^parlour\/(game|board)(\/|$)/ }, ({ path }) => ({ path: publicEntry(path) })),
};

/** Hooks work only if the kit and the board share one copy of Preact. */
const ownPreact: Plugin = {
  name: 'own-preact',
  setup: (build) =>
    build.onResolve({ filter: /^preact(\/|$)/ }, ({ path, kind, pluginData }) =>
      pluginData === nested ? undefined : build.resolve(path, { kind, resolveDir: home, pluginData: nested }),
    ),
};

/** Leaves a game's libraries to Node, which can also load native code, and tells it where they are. */
const librariesInPlace: Plugin = {
  name: 'libraries-in-place',
  setup: (build) =>
    build.onResolve({ filter: /^[\w@]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === nested || kind === 'entry-point') return undefined;
      const found = await build.resolve(path, { kind, resolveDir, pluginData: nested });
      if (!/[\\/]node_modules[\\/].*\.[cm]?js$/.test(found.path)) return undefined;
      return { path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href, external: true };
    }),
};

/** Each bundled file still knows where it is, and so finds its board and its data. */
const ownLocations: Plugin = {
  name: 'own-locations',
  setup: (build) =>
    build.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => {
      const text = await readFile(path, 'utf8');
      const places = {
        'import.meta.url': pathToFileURL(path).href,
        'import.meta.dirname': dirname(path),
        'import.meta.filename': path,
        __dirname: dirname(path),
        __filename: path,
      };
      if (!Object.keys(places).some((name) => text.includes(name))) return undefined;
      const { code } = await build.esbuild.transform(text, {
        loader: extname(path).endsWith('ts') ? 'ts' : 'js',
        define: Object.fromEntries(Object.entries(places).map(([name, place]) => [name, JSON.stringify(place)])),
        sourcefile: path,
        sourcemap: 'inline',
      });
      return { contents: code };
    }),
};

type Bundled = BuildResult<{ write: false; metafile: true }> & {
  /** The entry's own file. */
  readonly main: string;
  readonly exports: readonly string[];
  /** Every file that was read. */
  readonly files: string[];
};

async function bundle(folder: string, name: string, entry: string, options: BuildOptions): Promise<Bundled> {
  // Loaded late, since the shipped games are built already.
  const { build } = await import('esbuild');
  const result = await build({
    ...options,
    absWorkingDir: folder,
    entryPoints: { [name]: entry },
    outdir: folder,
    allowOverwrite: true,
    bundle: true,
    format: 'esm',
    logLevel: 'silent',
    write: false,
    metafile: true,
  }).catch((failure: BuildFailure) => {
    const [first] = failure.errors ?? [];
    if (!first) throw failure;
    const { location, text } = first;
    throw new Error(location ? `${location.file}:${location.line}: ${text}` : text);
  });
  const { inputs, outputs } = result.metafile;
  const { entryPoint = entry, exports = [] } = outputs[`${name}.js`] ?? {};
  const files = Object.keys(inputs).map((path) => resolve(folder, path));
  return { ...result, main: resolve(folder, entryPoint), exports, files };
}

/**
 * Makes one module of a game's own files, which Node and its workers can import wherever they are. So a game may be
 * TypeScript, needs no copy of Parlour beside it, and can be read again after a change.
 */
export async function bundleRules(entry: string): Promise<{ url: string; main: string; files: string[] }> {
  const anchor = JSON.stringify(join(home, 'package.json'));
  const { outputFiles, main, files } = await bundle(process.cwd(), 'rules', entry, {
    platform: 'node',
    target: 'node20.19',
    // Without esbuild's own `module`, so that each library resolves as it does in Node.
    conditions: [],
    nodePaths: besideParlour,
    sourcemap: 'inline',
    sourcesContent: false,
    sourceRoot: `${pathToFileURL(process.cwd()).href}/`,
    banner: { js: `const require = (await import('node:module')).createRequire(${anchor});` },
    plugins: [publicEntries, librariesInPlace, ownLocations],
  });
  // Without a name, every line of a stack trace would quote the whole module.
  const code = `${outputFiles[0]?.text}//# sourceURL=${pathToFileURL(main).href}?bundled\n`;
  return { url: dataPrefix + Buffer.from(code).toString('base64'), main, files };
}

/** Node reads no source map in a data: module. So where maps are wanted, the module is a file while it is imported. */
export async function importBundle(url: string): Promise<{ default?: unknown }> {
  if (!process.sourceMapsEnabled) return import(/* @vite-ignore */ url);
  const folder = await mkdtemp(join(tmpdir(), 'parlour-rules-'));
  try {
    const file = join(folder, 'rules.mjs');
    await writeFile(file, url.slice(dataPrefix.length), 'base64');
    return await import(/* @vite-ignore */ pathToFileURL(file).href);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Bundles a board for browsers. Only what it imports is ever served. */
export async function bundleBoard(file: string): Promise<{ board: BoardFiles; files: string[] }> {
  const images = ['.svg', '.png', '.jpg', '.jpeg', '.gif', '.webp', '.avif'].map((ending) => [ending, 'dataurl']);
  const { outputFiles, exports, files } = await bundle(dirname(file), 'board', file, {
    platform: 'browser',
    target: ['chrome111', 'firefox114', 'safari16.4'],
    splitting: true,
    minify: true,
    jsx: 'automatic',
    jsxImportSource: 'preact',
    // The pages' security policy allows data: addresses for images alone.
    loader: { ...Object.fromEntries(images), '.woff2': 'file' },
    chunkNames: '[hash]',
    assetNames: '[hash]',
    plugins: [publicEntries, ownPreact],
  });
  if (!exports.includes('default')) throw new Error(`${basename(file)} has no default export`);
  if (outputFiles.reduce((bytes, { contents }) => bytes + contents.length, 0) > maxBoardMebibytes * 2 ** 20) {
    throw new Error(`${basename(file)} comes to over ${maxBoardMebibytes} MiB with its imports`);
  }
  return { board: new Map(outputFiles.map(({ path, contents }) => [basename(path), contents])), files };
}
