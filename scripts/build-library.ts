import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import * as esbuild from 'esbuild';
import ts from 'typescript';
import { root } from './build-stamp.js';
import { publicSources } from './public-entries.ts';

const entry = 'packages/protocol/src/client/index.ts';
const sources: Record<string, string> = {
  '@parlour/engine': 'packages/engine/src/index.ts',
  '@parlour/messages': 'packages/messages/src/index.ts',
  '@parlour/protocol': 'packages/protocol/src/index.ts',
  ...publicSources,
};

/** Builds `parlour/client`: one file for Node, and one for browsers. */
export async function buildLibrary(outdir: string): Promise<void> {
  await Promise.all([bundle(outdir, 'node'), bundle(outdir, 'browser')]);
  writeFileSync(join(outdir, 'index.d.ts'), "export * from '../types/packages/protocol/src/client/index.js';\n");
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

/** For `parlour/client` and the entries that games import, in one tree. */
export function declareTypes(outDir: string): void {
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
    outDir,
  });
  const { diagnostics } = program.emit(undefined, (path, text) => {
    const top = relative(dirname(path), outDir).split(sep);
    const locate = (name: string): string => posix.join(...top, sources[name] ?? name);
    mkdirSync(dirname(path), { recursive: true });
    // Workspaces are not published, so their names and `.ts` files mean nothing outside.
    writeFileSync(
      path,
      text.replace(/(?<=['"])(@parlour\/\w+|parlour\/[\w/]+)(?=['"])/g, locate).replace(/\.tsx?(?=['"])/g, '.js'),
    );
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}
