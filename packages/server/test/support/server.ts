import { join } from 'node:path';
import type { Player, SessionKind } from '@parlour/protocol';
import { type Overrides, type Server, startServer } from '../../src/compose.ts';
import type { Settings } from '../../src/settings.ts';
import { createMigratedDatabase, type DatabaseKind, hasPostgres, type TestDatabase } from './databases.ts';
import { type Json, openSocket, type TestSocket } from './socket.ts';

export const firstAdministrator = { email: 'owner@example.com', password: 'correct horse battery' };

// A busy test machine must not pass for an outage.
const outageAfterMs = 3_600_000;

interface Options extends Pick<Overrides, 'clock' | 'games' | 'webRoot' | 'adminRoot' | 'outageAfterMs' | 'rests'> {
  /** Real Postgres by default, where there is one. */
  readonly kind?: DatabaseKind;
  /** To share a database, or to restart on one. Whoever made it drops it. */
  readonly database?: TestDatabase;
  readonly settings?: Partial<Settings>;
}

interface Reply {
  readonly status: number;
  readonly body: Json;
}

/** Someone who holds a token. */
export interface TestCaller {
  readonly token: string;
  /** Over HTTP. */
  call(command: string, input?: unknown): Promise<Reply>;
  socket(): Promise<TestSocket>;
}

export interface TestGuest extends TestCaller {
  readonly player: Player;
}

export interface TestServer {
  readonly url: string;
  readonly components: Server;
  readonly database: TestDatabase;
  /** Every line logged so far, parsed. */
  readonly logs: Json[];
  call(session: SessionKind, command: string, input?: unknown, token?: string): Promise<Reply>;
  socket(session: SessionKind, token?: string): Promise<TestSocket>;
  guest(name?: string): Promise<TestGuest>;
  /** Logs in as the first administrator. */
  admin(): Promise<TestCaller>;
  stop(): Promise<void>;
}

/** A whole server on a free port. Rate limits are off, and every answer is checked against the command table. */
export async function startTestServer(options: Options = {}): Promise<TestServer> {
  const { kind = hasPostgres ? 'postgres' : 'embedded', database: shared, settings, ...overrides } = options;
  const database = shared ?? (await createMigratedDatabase(kind));
  const logs: Json[] = [];
  const logDestination = { write: (line: string) => void logs.push(JSON.parse(line)) };
  const webRoot = join(database.settings.dataDir, 'no-pages');

  async function dropOwnDatabase(): Promise<void> {
    if (!shared) await database.drop();
  }

  const components = await startServer(
    { ...testSettings(database), ...settings },
    { logDestination, webRoot, adminRoot: webRoot, checkAnswers: true, outageAfterMs, rests: false, ...overrides },
  ).catch(async (error: unknown) => {
    await dropOwnDatabase();
    throw error;
  });
  const { url } = components;

  async function call(session: SessionKind, command: string, input: unknown = {}, token?: string): Promise<Reply> {
    const response = await fetch(`${url}/api/v1/${session}/${command}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...bearer(token) },
      body: JSON.stringify(input),
    });
    return { status: response.status, body: await response.json() };
  }

  function socket(session: SessionKind, token?: string): Promise<TestSocket> {
    return openSocket(`${url}/api/v1/${session}/socket`, { headers: bearer(token) });
  }

  function callerWith(session: SessionKind, token: string): TestCaller {
    return { token, call: (name, input) => call(session, name, input, token), socket: () => socket(session, token) };
  }

  return {
    url,
    components,
    database,
    logs,
    call,
    socket,
    async guest(name = 'Guest') {
      const { token, player } = succeeded(await call('external', 'guest.start', { name }));
      return { ...callerWith('player', token), player };
    },
    async admin() {
      return callerWith('admin', succeeded(await call('admin', 'admin.login', firstAdministrator)).token);
    },
    async stop() {
      await components.close();
      await dropOwnDatabase();
    },
  };
}

function testSettings({ settings: { url, dataDir } }: TestDatabase): Settings {
  return {
    host: '127.0.0.1',
    port: 0,
    databaseUrl: url,
    dataDir,
    adminEmail: firstAdministrator.email,
    adminPassword: firstAdministrator.password,
    rateLimits: false,
    logLevel: 'info',
  };
}

function bearer(token: string | undefined): Record<string, string> {
  return token === undefined ? {} : { authorization: `Bearer ${token}` };
}

function succeeded({ status, body }: Reply): Json {
  if (status !== 200) throw new Error(`Expected 200, but got ${status}: ${JSON.stringify(body)}`);
  return body;
}
