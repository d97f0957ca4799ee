import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import * as esbuild from 'esbuild';
import ts from 'typescript';
import { root } from './build-stamp.js';

const entry = 'packages/protocol/src/client/index.ts';
const sources: Record<string, string> = {
  '@parlour/engine': 'packages/engine/src/index.ts',
  'parlour/game': 'packages/engine/src/game.ts',
};

/** Builds `parlour/client`: one file for Node, one for browsers, and their types. */
export async function buildLibrary(outdir: string): Promise<void> {
  await Promise.all([bundle(outdir, 'node'), bundle(outdir, 'browser')]);
  declareTypes(join(outdir, 'types'));
  writeFileSync(join(outdir, 'index.d.ts'), "export * from './types/packages/protocol/src/client/index.js';\n");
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

function declareTypes(outDir: string): void {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const program = ts.createProgram([join(root, entry)], {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
    noEmit: false,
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
      text.replace(/(?<=['"])(@parlour\/engine|parlour\/game)(?=['"])/g, locate).replace(/\.ts(?=['"])/g, '.js'),
    );
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}
