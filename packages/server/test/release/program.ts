import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Checkout } from './checkout.ts';

type Run = (hostUrl: string, friendUrl: string) => Promise<void>;

/** Loads a release's `program.ts.txt`, with the checkout's client as its `parlour/client`. */
export async function loadProgram(file: string, checkout: Checkout, scratch: string): Promise<Run> {
  const client = pathToFileURL(join(checkout.root, 'dist/client/node.js')).href;
  const outfile = join(scratch, 'program.mjs');
  const alias = { 'parlour/client': client };
  await build({
    entryPoints: [file],
    outfile,
    bundle: true,
    format: 'esm',
    loader: { '.txt': 'ts' },
    alias,
    external: [client],
  });
  return (await import(pathToFileURL(outfile).href)).run;
}
