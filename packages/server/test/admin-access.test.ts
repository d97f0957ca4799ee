import { type Command, commands, privileges } from '@parlour/protocol';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { addAdministrator } from './support/administrators.ts';
import { startTestServer, type TestServer } from './support/server.ts';

const needNoSession = ['admin.login', 'admin.setUp'];
const ownFactor = ['admin.newFactor', 'admin.setFactor', 'admin.newRecoveryCodes', 'admin.removeFactor'];
const needNoPrivilege = [
  ...needNoSession,
  ...ownFactor,
  'ping',
  'admin.get',
  'admin.logout',
  'admin.changePassword',
  'metrics.get',
];
const table = Object.entries<Command>(commands.admin);
const guarded = table.map(([name]) => name).filter((name) => !needNoSession.includes(name));
/** No command takes this, so one that is let through answers `invalid_input` and does nothing. */
const probe = { noSuchField: true };

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

it('gives every admin command a privilege, but for a short list', () => {
  const open = table.filter(([, { privilege }]) => !privilege).map(([name]) => name);
  expect(open.sort()).toEqual(needNoPrivilege.toSorted());
});

describe.each([
  ['a stranger', async () => undefined],
  ['a made-up token', async () => 'x'.repeat(43)],
  ['a player’s token', async () => (await server.guest()).token],
])('%s', (_who, getToken) => {
  it('gets no answer from any admin command over HTTP', async () => {
    const token = await getToken();
    for (const name of guarded) {
      expect((await server.call('admin', name, {}, token)).body.error?.code, name).toBe('unauthenticated');
    }
  });

  it('gets no answer from any admin command on a socket', async () => {
    const token = await getToken();
    for (const name of guarded) {
      const socket = await server.socket('admin', token);
      socket.ws.send(JSON.stringify({ id: 1, command: name, input: {} }));
      expect(await socket.closed, name).toBe(4401);
      expect(
        socket.frames.filter((frame) => !frame.error && frame.event !== 'closing'),
        name,
      ).toEqual([]);
    }
  });
});

it('serves no admin command on a player’s own socket', async () => {
  const socket = await (await server.guest()).socket();
  for (const name of guarded.filter((command) => !(command in commands.player))) {
    expect((await socket.request(name)).error?.code, name).toBe('unknown_command');
  }
});

it.each(privileges)('refuses the commands of %s to an administrator with every other privilege', async (lacking) => {
  const others = privileges.filter((privilege) => privilege !== lacking);
  const admin = await addAdministrator(server, `no-${lacking}@example.com`, others);
  const socket = await admin.socket();
  for (const [name, { privilege, orPrivilege }] of table) {
    const expected =
      privilege === lacking && !orPrivilege ? { code: 'forbidden', details: { privilege } } : { code: 'invalid_input' };
    expect((await admin.call(name, probe)).body.error, name).toMatchObject(expected);
    expect((await socket.request(name, probe)).error, name).toMatchObject(expected);
  }
});
