import { setFlagsFromString } from 'node:v8';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';

/** All of the shared buffers are resident from the start, and there are 128 MB by default. The system caches the files too. */
const startParams = [...PGlite.defaultStartParams, '-c', 'shared_buffers=32MB'];

/** Starts PGlite with the settings that keep it small. */
export function startPGlite(folder: string, options: PGliteOptions = {}): Promise<PGlite> {
  // By default V8 optimises Postgres's largest functions during the start. With this, only what stays hot earns it.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  return PGlite.create(folder, { ...options, startParams });
}
