import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { StartupError } from '../src/startup-error.ts';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';
import { startProxy } from './support/proxy.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { openSocket } from './support/socket.ts';

function post(url: string, body?: unknown, headers = {}) {
  return fetch(url, { method: 'POST', headers, body: body === undefined ? undefined : JSON.stringify(body) });
}

describe('a server with the default settings', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer();
  });
  afterAll(() => server.stop());

  it('is alive and ready', async () => {
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
  });

  it('answers a POST that offers to upgrade to HTTP/2 as any other', async () => {
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    const sent = request(`${server.url}/api/v1/external/guest.start`, { method: 'POST', headers });
    const [response] = await once(sent.end('{"name": "Java"}'), 'response');
    expect((await json(response)).player.name).toBe('Java');
  });

  it('gives the port that it really listens on as its public address', async () => {
    expect((await server.call('external', 'site.get')).body.publicUrl).toBe(`${server.url}/`);
  });

  it('reads an empty body as {}, whatever its content type', async () => {
    for (const headers of [{}, { 'content-type': 'application/json' }, { 'content-type': 'text/plain' }]) {
      const response = await post(`${server.url}/api/v1/external/ping`, undefined, headers);
      expect(await response.json()).toEqual({ now: expect.any(Number) });
    }
  });

  it('gives a guest a lasting cookie, which opens their session over HTTP and on a socket', async () => {
    const started = await post(`${server.url}/api/v1/external/guest.start`, { name: 'Ada' });
    const { token, player } = await started.json();
    const [cookie, ...attributes] = started.headers.getSetCookie()[0].split('; ');
    expect(cookie).toBe(`parlour_player=${token}`);
    expect(attributes.sort()).toEqual(['HttpOnly', 'Max-Age=34560000', 'Path=/', 'SameSite=Lax']);

    const headers = { cookie, origin: server.url, authorization: 'Basic cHJveHk6cHJveHk=' };
    expect(await (await post(`${server.url}/api/v1/player/account.get`, {}, headers)).json()).toMatchObject(player);
    const socket = await openSocket(`${server.url}/api/v1/player/socket`, { headers });
    expect((await socket.request('account.get')).data).toMatchObject(player);
  });

  it.each([
    ['GET', '/api/v1/external/ping', 404, 'unknown_command'],
    ['POST', '/api/v1/nobody/ping', 404, 'unknown_command'],
    ['DELETE', '/api/v2', 404, 'unknown_command'],
    ['GET', '/api/v1/external/socket', 400, 'invalid_input'],
    ['POST', '/api/v1/external/%E0%A4%A', 400, 'invalid_input'],
  ])('answers %s %s with an error in the usual shape', async (method, path, status, code) => {
    const response = await fetch(server.url + path, { method });
    expect(response.status).toBe(status);
    expect((await response.json()).error).toMatchObject({ code, message: expect.any(String) });
  });

  it('says how to build the pages when there are none', async () => {
    expect(await (await fetch(server.url)).text()).toContain('npm run build');
  });

  it('sends a strict content policy, and no header that needs HTTPS', async () => {
    const { headers } = await fetch(server.url);
    expect(headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
    expect(headers.has('strict-transport-security')).toBe(false);
    expect(headers.has('cross-origin-opener-policy')).toBe(false);
  });

  it('warns that rate limits are off', () => {
    expect(server.logs).toContainEqual(
      expect.objectContaining({ level: 40, msg: expect.stringMatching(/RATE_LIMITS/) }),
    );
  });

  it('refuses to start on a busy port, and leaves its database free for the next try', async () => {
    const database = await createMigratedDatabase('embedded');
    const port = Number(new URL(server.url).port);
    const error = await startTestServer({ database, settings: { port } }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).toContain(`Port ${port} is already in use`);

    const second = await startTestServer({ database });
    expect((await second.call('external', 'ping')).status).toBe(200);
    await second.stop();
    await database.drop();
  });
});

it.runIf(hasPostgres)('is alive but not ready while its database is out of reach, and recovers', async () => {
  const database = await createMigratedDatabase('postgres');
  onTestFinished(() => database.drop());
  const proxy = await startProxy(database.settings.url);
  const databaseUrl = Object.assign(new URL(database.settings.url), { host: new URL(proxy.url).host }).href;
  const server = await startTestServer({ database, settings: { databaseUrl } });
  onTestFinished(() => server.stop().then(proxy.close));
  const statusOf = async (path: string) => (await fetch(server.url + path)).status;

  proxy.goOffline();
  expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);
  expect((await server.call('external', 'guest.start', { name: 'Ada' })).body.error.code).toBe('unavailable');

  proxy.restore();
  await expect.poll(() => statusOf('/readyz'), { timeout: 30_000 }).toBe(200);
  expect((await server.call('external', 'guest.start', { name: 'Ada' })).status).toBe(200);
});

describe('a server with pages, under a path of an HTTPS address', () => {
  let server: TestServer;
  let webRoot: string;
  beforeAll(async () => {
    webRoot = await mkdtemp(join(tmpdir(), 'parlour-pages-'));
    await mkdir(join(webRoot, 'assets'));
    await writeFile(join(webRoot, 'index.html'), '<html><head><base href="/"><title>Parlour</title></head></html>');
    await writeFile(join(webRoot, 'icon.svg'), '<svg/>');
    await writeFile(join(webRoot, 'assets/app-1a2b.js'), 'play()');
    await writeFile(join(webRoot, 'assets/app-1a2b.js.gz'), gzipSync('play()'));
    server = await startTestServer({ webRoot, settings: { publicUrl: 'https://example.com/games/' } });
  });
  afterAll(async () => {
    await server.stop();
    await rm(webRoot, { recursive: true });
  });

  it.each(['/', '/games', '/games?from=mail', '/games/', '/games/table/BCDF', '/BCDF?from=a.b', '/index.html'])(
    'serves the page at %s, based on that path',
    async (path) => {
      const response = await fetch(server.url + path);
      expect(response.status).toBe(200);
      expect(response.headers.get('cache-control')).toBe('no-cache');
      expect(await response.text()).toBe('<html><head><base href="/games/"><title>Parlour</title></head></html>');
    },
  );

  it('serves hashed files compressed and for ever, and others for as long as they are unchanged', async () => {
    const script = await fetch(`${server.url}/games/assets/app-1a2b.js`, {
      headers: { 'accept-encoding': 'br, gzip' },
    });
    expect(await script.text()).toBe('play()');
    expect(Object.fromEntries(script.headers)).toMatchObject({
      'content-type': expect.stringContaining('javascript'),
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
      vary: 'accept-encoding',
    });
    const icon = await fetch(`${server.url}/icon.svg`);
    expect([await icon.text(), icon.headers.get('cache-control')]).toEqual(['<svg/>', 'no-cache']);
  });

  it('answers 404 for a missing file, rather than the page', async () => {
    expect((await fetch(`${server.url}/games/assets/gone-9z.js`)).status).toBe(404);
  });

  it.each(['', '/games'])('takes commands and sockets from the public origin under "%s"', async (prefix) => {
    const headers = { origin: 'https://example.com' };
    const started = await post(`${server.url}${prefix}/api/v1/external/guest.start`, { name: 'Ada' }, headers);
    expect(started.headers.getSetCookie()[0].split('; ')).toEqual(expect.arrayContaining(['Path=/games/', 'Secure']));
    const socket = await openSocket(`${server.url}${prefix}/api/v1/external/socket`, { headers });
    expect((await socket.request('site.get')).data.publicUrl).toBe('https://example.com/games/');
  });
});
