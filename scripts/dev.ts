// Runs the server from source, restarting it on change, behind Vite's hot-reloading pages. Takes the server's flags.
import { spawn } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { defaultPublicUrl } from '../packages/server/src/public-url.ts';
import { readSettings } from '../packages/server/src/settings.ts';
import { root } from './build-stamp.js';

const { values } = parseArgs({ options: { host: { type: 'string' }, port: { type: 'string' } }, strict: false });
const { host, port } = readSettings(process.env, values as Record<string, string>);
process.env.PARLOUR_API = defaultPublicUrl(host, port);

// Both sites share one address, as they do in production: the players' site passes /admin on.
const adminPages = await createServer({
  root: join(root, 'packages/admin-client'),
  server: { host: '127.0.0.1', port: 5273 },
  clearScreen: false,
});
await adminPages.listen();
const proxy = { '/admin': { target: new URL(adminPages.resolvedUrls?.local[0] ?? '').origin, ws: true } };
const pages = await createServer({
  root: join(root, 'packages/web-client'),
  server: { host, proxy },
  clearScreen: false,
});
await pages.listen();
const pagesUrl = pages.resolvedUrls?.local[0] ?? pages.resolvedUrls?.network[0] ?? '';

const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
// The server reads these without importing them.
const read = ['migrations/**', 'games/**', 'packages/board-kit/src/**'];
// The loader imports a game from a file that it then deletes, which is no change to restart for.
const passing = join(realpathSync(tmpdir()), 'parlour-rules-*/**');
const watch = ['watch', '--clear-screen=false', '--exclude', passing, ...read.flatMap((files) => ['--include', files])];
const server = spawn(process.execPath, [tsx, ...watch, 'packages/server/src/cli/main.ts', ...process.argv.slice(2)], {
  cwd: root,
  env: { PUBLIC_URL: defaultPublicUrl(host, Number(new URL(pagesUrl).port)), ...process.env },
  stdio: 'inherit',
});

// Ctrl-C reaches the watcher by itself, and a second signal would make it kill the server outright.
process.on('SIGINT', () => {});
process.on('SIGTERM', () => server.kill());
server.on('exit', () => void Promise.all([pages.close(), adminPages.close()]));
