import { Secret, TOTP } from 'otpauth';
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

/** What an authenticator app shows, so many half-minutes from now. */
export function appCode(secret: string, steps = 0): string {
  return TOTP.generate({ secret: Secret.fromBase32(secret), timestamp: Date.now() + steps * 30_000 });
}

/** This spends the app's present code. */
export async function setUpFactor(admin: TestCaller, currentPassword = password) {
  const { secret } = (await admin.call('admin.newFactor')).body;
  const { status, body } = await admin.call('admin.setFactor', { currentPassword, secret, newCode: appCode(secret) });
  if (status !== 200) throw new Error(`The second factor was refused: ${JSON.stringify(body)}`);
  return { secret: secret as string, recoveryCodes: body.recoveryCodes as string[] };
}

const logIns = new WeakMap<TestServer, TestCaller>();

/** The first administrator, for a test whose clock leaps. A log-in is costly, so it is repeated only once it has expired. */
export async function currentAdmin(server: TestServer): Promise<TestCaller> {
  const last = logIns.get(server);
  const admin = last && (await last.call('ping')).status === 200 ? last : await server.admin();
  logIns.set(server, admin);
  return admin;
}
