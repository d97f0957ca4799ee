import type { TestCaller, TestServer } from './server.ts';

export const password = 'a long enough password';

export async function logInAs(server: TestServer, email: string, withPassword = password): Promise<TestCaller> {
  const { status, body } = await server.call('admin', 'admin.login', { email, password: withPassword });
  if (status !== 200) throw new Error(`${email} could not log in: ${JSON.stringify(body)}`);
  return {
    token: body.token,
    call: (command, input) => server.call('admin', command, input, body.token),
    socket: () => server.socket('admin', body.token),
  };
}

/** Adds an administrator, and logs them in. */
export async function addAdministrator(server: TestServer, email: string, privileges: readonly string[]) {
  await (await server.admin()).call('administrators.add', { email, password, privileges });
  return logInAs(server, email);
}
