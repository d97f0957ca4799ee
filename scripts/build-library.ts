import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import * as esbuild from 'esbuild';
import ts from 'typescript';
import manifest from '../package.json' with { type: 'json' };
import { root } from './build-stamp.js';
import { publicSources } from './public-entries.ts';

const entry = 'packages/protocol/src/client/index.ts';
const sources: Record<string, string> = {
  '@parlour/engine': 'packages/engine/src/index.ts',
  '@parlour/messages': 'packages/messages/src/index.ts',
  '@parlour/protocol': 'packages/protocol/src/index.ts',
  ...publicSources,
};

/** `ws` is for Node. `zod` is only for the types, and is never loaded. */
const clientDependencies = { ws: manifest.dependencies.ws, zod: manifest.dependencies.zod };

/** Builds `parlour/client`, for Node and for browsers. Its folder is also a package, which can be packed alone. */
export async function buildLibrary(outdir: string): Promise<void> {
  await Promise.all([bundle(outdir, 'node'), bundle(outdir, 'browser')]);
  writeFileSync(join(outdir, 'index.d.ts'), "export * from './types/packages/protocol/src/client/index.js';\n");
  const { version, license, type, engines } = manifest;
  const clientManifest = {
    name: 'parlour-client',
    description: "A Parlour server's client, and a runner for bots.",
    ...{ version, license, type, engines },
    sideEffects: false,
    exports: { '.': { types: './index.d.ts', node: './node.js', default: './browser.js' } },
    dependencies: clientDependencies,
  };
  writeFileSync(join(outdir, 'package.json'), `${JSON.stringify(clientManifest, null, 2)}\n`);
  // An image is built without it.
  if (existsSync(join(root, 'LICENSE'))) copyFileSync(join(root, 'LICENSE'), join(outdir, 'LICENSE'));
}

async function bundle(outdir: string, platform: 'node' | 'browser'): Promise<void> {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: { [platform]: entry },
    outdir,
    bundle: true,
    format: 'esm',
    platform,
    target: 'es2022',
    external: ['ws'],
    metafile: true,
  });
  const stowaway = Object.keys(metafile.inputs).find((path) => !path.startsWith('packages/protocol/'));
  if (stowaway) throw new Error(`parlour/client imports ${stowaway}, and may import only its types.`);
}

/** Writes one tree of declarations for the entries that games import, and one for the client. */
export function declareTypes(gamesDir: string, clientDir: string): void {
  const declarations = emitDeclarations();
  writeReachable(declarations, Object.values(publicSources), gamesDir);
  const libraries = writeReachable(declarations, [entry], join(clientDir, 'types'));
  const stowaway = libraries.find((name) => !Object.hasOwn(clientDependencies, name));
  if (stowaway) throw new Error(`The types of parlour/client import ${stowaway}, which its package does not install.`);
}

/** Writes the declarations of these sources, and those that they import. Gives the libraries that they import. */
function writeReachable(declarations: ReadonlyMap<string, string>, from: string[], outDir: string): string[] {
  const paths = new Set(from.map((source) => posix.normalize(source).replace(/\.ts$/, '.d.ts')));
  const libraries = new Set<string>();
  for (const path of paths) {
    const text = declarations.get(path);
    if (text === undefined) throw new Error(`No declarations were made for ${path}.`);
    mkdirSync(dirname(join(outDir, path)), { recursive: true });
    writeFileSync(join(outDir, path), text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!fileName.startsWith('.')) libraries.add(fileName.replace(/^([^@/]+)\/.*/, '$1'));
      else if (fileName.endsWith('.js')) paths.add(posix.join(path, '..', fileName.replace(/js$/, 'd.ts')));
    }
  }
  return [...libraries];
}

/** By their path from the root. */
function emitDeclarations(): Map<string, string> {
  const declarations = new Map<string, string>();
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const entries = [entry, ...Object.values(publicSources)].map((path) => join(root, path));
  const program = ts.createProgram(entries, {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
    noEmit: false,
    jsx: ts.JsxEmit.Preserve,
    // `npm test` checks the source; a build need only describe it.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    types: [],
    paths: Object.fromEntries(Object.entries(sources).map(([name, path]) => [name, [join(root, path)]])),
    rootDir: root,
  });
  const { diagnostics } = program.emit(undefined, (path, text) => {
    const top = relative(dirname(path), root).split(sep);
    const locate = (name: string): string => posix.join(...top, sources[name] ?? name);
    // Workspaces are not published, so their names and `.ts` files mean nothing outside.
    declarations.set(
      relative(root, path).replaceAll(sep, '/'),
      text.replace(/(?<=['"])(@parlour\/\w+|parlour\/[\w/]+)(?=['"])/g, locate).replace(/\.tsx?(?=['"])/g, '.js'),
    );
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  return declarations;
}
