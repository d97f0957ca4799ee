import { execFile } from 'node:child_process';
import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { logInAs, password, setUpFactor } from './support/administrators.ts';
import { createTestDatabase, databaseKinds, type TestDatabase } from './support/databases.ts';
import {
  buildProduct,
  environment,
  quickWasm,
  root,
  runParlour,
  scratchFolder,
  variablesFor,
} from './support/process.ts';
import { firstAdministrator, startTestServer } from './support/server.ts';

const bin = process.env.PARLOUR_BIN ?? join(root, 'dist/parlour.js');
beforeAll(() => (process.env.PARLOUR_BIN ? undefined : buildProduct()));

function admin(args: string[], piped: string, variables: NodeJS.ProcessEnv) {
  return new Promise<{ code: unknown; output: string }>((resolve) => {
    const child = execFile(
      process.execPath,
      [quickWasm, bin, 'admin', ...args],
      { env: environment(variables) },
      (error, out, err) => resolve({ code: error?.code ?? 0, output: out + err }),
    );
    child.stdin.end(piped);
  });
}

async function freshDatabase(kind): Promise<TestDatabase> {
  const database = await createTestDatabase(kind);
  onTestFinished(() => database.drop());
  return database;
}

describe.each(databaseKinds)('parlour admin, on %s', (kind) => {
  it('creates an owner with no server running, and resets a password beside one', async () => {
    const database = await freshDatabase(kind);
    const variables = variablesFor(database);
    const { email } = firstAdministrator;
    expect(await admin([email], `${password}\r\n`, variables)).toEqual({
      code: 0,
      output: expect.stringMatching(/^Created owner@/),
    });

    const run = join(database.settings.dataDir, 'run');
    if (kind === 'embedded') chmodSync(run, 0o755);
    const server = await startTestServer({ database });
    onTestFinished(() => server.stop());
    if (kind === 'embedded' && process.platform !== 'win32') expect(statSync(run).mode & 0o777).toBe(0o700);
    const socket = await (await logInAs(server, email)).socket();

    expect(await admin([email], firstAdministrator.password, variables)).toEqual({
      code: 0,
      output: expect.stringMatching(/^Reset the password/),
    });
    expect(await socket.closed).toBe(4401);
    const { entries } = (await (await server.admin()).call('audit.list', { actor: 'terminal' })).body;
    expect(entries).toMatchObject(Array(2).fill({ command: 'parlour admin', input: { email }, outcome: 'ok' }));
  });

  it('resets a second factor, and keeps the password', async () => {
    const server = await startTestServer({ kind });
    onTestFinished(() => server.stop());
    const variables = variablesFor(server.database);
    const { email } = firstAdministrator;
    await setUpFactor(await server.admin(), firstAdministrator.password);
    await expect(server.admin()).rejects.toThrow('code_required');
    expect(await admin(['--reset-factor', 'nobody@example.com'], '', variables)).toEqual({
      code: 1,
      output: expect.stringMatching(/^error: There is no administrator nobody@/),
    });
    expect(await admin(['--reset-factor', email], '', variables)).toEqual({
      code: 0,
      output: expect.stringMatching(/^Removed the second factor of owner@/),
    });
    const resets = await (await server.admin()).call('audit.list', { command: 'parlour admin --reset-factor' });
    expect(resets.body.entries).toMatchObject([
      { actor: 'terminal', input: { email }, outcome: 'ok' },
      { outcome: 'administrator_not_found' },
    ]);
  });
});

it.each([
  [['a@example.com', password], '', 'Give only the address'],
  [['nobody'], password, 'That address will not do'],
  [['a@example.com'], '', 'at least 10 characters'],
])('refuses parlour admin %j in one line', async (args, piped, cause) => {
  const { code, output } = await admin(args, piped, { DATA_DIR: scratchFolder() });
  expect([code, output]).toEqual([1, expect.stringMatching(new RegExp(`^error: .*${cause}.*\n$`))]);
  expect(output).not.toContain(password);
});

it('prints a set-up link at the start, until there is an administrator', async () => {
  const variables = variablesFor(await freshDatabase(databaseKinds.at(-1)));
  async function linksPrinted() {
    const parlour = runParlour([], variables, bin);
    const url = await parlour.url();
    const { stdout } = await parlour.stop('SIGTERM');
    return stdout
      .split('\n')
      .filter((line) => line.includes('set-up#'))
      .map((line) => line.replace(url, ''));
  }
  expect(await linksPrinted()).toEqual([expect.stringMatching(/^admin\/set-up#[\w-]{43}$/)]);
  await admin(['a@example.com'], password, variables);
  expect(await linksPrinted()).toEqual([]);
});
