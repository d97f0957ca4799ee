import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { settingsTable } from '../../src/settings.ts';
import type { TestDatabase } from './databases.ts';

export const root = fileURLToPath(new URL('../../../..', import.meta.url));

/** Optimising PGlite's WebAssembly takes more time than a short-lived process wins back. */
export const quickWasm = '--liftoff-only';

const noSettings = Object.fromEntries(Object.values(settingsTable).map(({ variable }) => [variable, undefined]));

/** Builds the product, unless `dist/` is fresh. */
export async function buildProduct() {
  await promisify(execFile)(process.execPath, [join(root, 'scripts/bootstrap.js')]);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-process-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function variablesFor({ settings }: TestDatabase) {
  return { DATA_DIR: settings.dataDir, DATABASE_URL: settings.url };
}

/** A free port, and no inherited setting. */
export function environment(variables: NodeJS.ProcessEnv) {
  return { ...process.env, ...noSettings, PORT: '0', ...variables };
}

/** Runs the built product by default in an empty folder, until the test ends. */
export function runParlour(
  args: string[] = [],
  variables: NodeJS.ProcessEnv = {},
  bin = join(root, 'dist/parlour.js'),
  cwd = scratchFolder(),
) {
  const child = spawn(process.execPath, [quickWasm, bin, ...args], {
    cwd,
    env: environment(variables),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));

  function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    return exited;
  }
  onTestFinished(async () => void (await stop('SIGKILL')));

  function printed(pattern: RegExp) {
    return new Promise<RegExpExecArray>((resolve, reject) => {
      function look() {
        const found = pattern.exec(output.stdout);
        if (found) resolve(found);
      }
      child.stdout.on('data', look);
      look();
      exited.then(() =>
        reject(new Error(`Parlour ended without printing ${pattern}\n${output.stdout}${output.stderr}`)),
      );
    });
  }

  return {
    exited,
    stop,
    /** The address that it prints once it serves. */
    url: async () => (await printed(/Parlour is open at (\S+)\n/))[1] as string,
  };
}
