import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import * as esbuild from 'esbuild';
import ts from 'typescript';
import { root } from './build-stamp.js';

const entry = 'packages/protocol/src/client/index.ts';

/** Builds `parlour/client`: one file for Node, one for browsers, and their types. */
export async function buildLibrary(outdir: string): Promise<void> {
  await Promise.all([bundle(outdir, 'node'), bundle(outdir, 'browser')]);
  declareTypes(join(outdir, 'types'));
  writeFileSync(join(outdir, 'index.d.ts'), "export * from './types/protocol/src/client/index.js';\n");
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
    paths: { '@parlour/games': [join(root, 'packages/games/src/index.ts')] },
    rootDir: join(root, 'packages'),
    outDir,
  });
  const { diagnostics } = program.emit(undefined, (path, text) => {
    const games = posix.join(...relative(dirname(path), outDir).split(sep), 'games/src/index.js');
    mkdirSync(dirname(path), { recursive: true });
    // Workspaces are not published, so their names and `.ts` files mean nothing outside.
    writeFileSync(path, text.replace(/(?<=['"])@parlour\/games(?=['"])/g, games).replace(/\.ts(?=['"])/g, '.js'));
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}
