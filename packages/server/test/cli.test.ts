import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { request, SessionClient } from '@parlour/protocol/client';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { settingsTable } from '../src/settings.ts';
import { createTestDatabase, databaseKinds } from './support/databases.ts';
import { buildProduct, environment, root, runParlour, scratchFolder, variablesFor } from './support/process.ts';

beforeAll(buildProduct);

async function freshDatabase(kind = databaseKinds.at(-1) ?? 'embedded') {
  const database = await createTestDatabase(kind);
  onTestFinished(database.drop);
  return variablesFor(database);
}

/** Holds a port, and hangs up on whoever calls. */
async function occupiedPort() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

async function refusal(args: string[], variables: NodeJS.ProcessEnv = {}) {
  const { code, stdout, stderr } = await runParlour(args, variables).exited;
  expect(code).toBe(1);
  expect(stdout).not.toContain('is open');
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  return stdout + stderr;
}

test('--help lists every setting', async () => {
  const { code, stdout } = await runParlour(['--help']).exited;
  expect(code).toBe(0);
  for (const { variable, flag } of Object.values(settingsTable)) {
    expect(stdout).toContain(variable);
    if (flag) expect(stdout).toContain(flag);
  }
});

describe('one clear line and a non-zero exit', () => {
  test('for a bad variable', async () => {
    expect(await refusal([], { PORT: 'eighty' })).toContain(
      'PORT must be a whole number from 0 to 65535, not "eighty"',
    );
  });

  test('for a bad flag', async () => {
    expect(await refusal(['--public-url', 'example.org'])).toContain('--public-url must be');
  });

  test('for an unknown flag, even a near miss', async () => {
    expect(await refusal(['--prot', '80'])).toContain('--prot');
  });

  test('for an unknown command', async () => {
    expect(await refusal(['dance'])).toContain('dance');
  });

  test('for a busy port', async () => {
    const port = await occupiedPort();
    expect(await refusal(['--port', `${port}`], await freshDatabase())).toMatch(new RegExp(`${port}.*in use`));
  });

  test('for an unreachable database, without its password', async () => {
    const port = await occupiedPort();
    const output = await refusal([], { DATABASE_URL: `postgres://parlour:opensesame@127.0.0.1:${port}/parlour` });
    expect(output).toContain(`127.0.0.1:${port}`);
    expect(output).not.toContain('opensesame');
  });
});

test.each(databaseKinds)('Ctrl-C, even twice, tells the players and closes cleanly (%s)', async (kind) => {
  const parlour = runParlour([], await freshDatabase(kind));
  const url = await parlour.url();
  const { token } = await request({ url, session: 'external' }, 'guest.start', { name: 'X' });
  const client = new SessionClient({ url, session: 'player', token });
  onTestFinished(() => client.close());
  await client.call('ping', {});
  const closing = new Promise((resolve) => client.on('closing', resolve));

  parlour.stop('SIGINT');
  expect(await closing).toMatchObject({ code: 'unavailable' });
  expect(await parlour.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});

test('SIGTERM during the first start closes cleanly, and the next start serves', { tags: ['long'] }, async () => {
  const variables = { DATA_DIR: scratchFolder() };
  const first = runParlour([], variables);
  await vi.waitFor(() => expect(readdirSync(variables.DATA_DIR)).not.toEqual([]), { timeout: 30_000 });
  const { code, stdout } = await first.stop('SIGTERM');
  expect(code).toBe(0);
  expect(stdout).not.toContain('is open');

  const url = await runParlour([], variables).url();
  expect((await fetch(`${url}readyz`)).status).toBe(200);
});

test('SIGTERM to `npm start` alone leaves no server behind', { tags: ['long'] }, async () => {
  const env = { ...environment(await freshDatabase()), npm_config_update_notifier: 'false' };
  const npm = spawn('npm', ['start'], { cwd: root, env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  let closed = false;
  onTestFinished(() => void (closed || process.kill(-(npm.pid as number), 'SIGKILL')));
  for await (const [text] of on(npm.stdout, 'data')) if (String(text).includes('is open')) break;

  npm.kill('SIGTERM');
  // The server holds the other end of this pipe for as long as it lives.
  npm.stdout.on('close', () => {
    closed = true;
  });
  await vi.waitFor(() => expect(closed).toBe(true), { timeout: 30_000 });
});
