/** @module-tag long */
import { once } from 'node:events';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Settings } from '../src/settings.ts';
import { register } from './support/accounts.ts';
import { hasCaddy, prepareCaddy, runDeployScript } from './support/caddy.ts';
import { createMigratedDatabase, hasPostgres, type TestDatabase } from './support/databases.ts';
import { nimFolder } from './support/games.ts';
import { freePort } from './support/postgres-cluster.ts';
import { root } from './support/process.ts';
import { firstAdministrator, startTestServer, type TestServer } from './support/server.ts';

const page = (title: string) => `<html><head><title>${title}</title></head></html>`;
const files = {
  'web/index.html': page('Players'),
  'web/index.html.gz': gzipSync(page('Players')),
  'web/favicon.svg': '<svg/>',
  'web/assets/main-1a2b.js': 'play()',
  'web/assets/main-1a2b.js.gz': gzipSync('play()'),
  'admin/index.html': page('Administrators'),
  'admin/assets/main-3c4d.js': 'administer()',
};

/** Unlike fetch, sends the path as it is spelt. */
async function send(origin: string, path: string, body?: object, options: RequestOptions = {}) {
  const sent = request(origin, { path, method: body ? 'POST' : 'GET', agent: false, ...options });
  const [response] = (await once(sent.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe.skipIf(!hasCaddy || !hasPostgres)('the Caddyfile', () => {
  let database: TestDatabase;
  let caddy: Awaited<ReturnType<typeof prepareCaddy>>;
  let node: TestServer;

  function startNode(settings: Partial<Settings> = {}) {
    const { dataDir } = database.settings;
    return startTestServer({
      database,
      webRoot: join(dataDir, 'web'),
      adminRoot: join(dataDir, 'admin'),
      settings: { publicUrl: 'https://games.example.org/', trustProxy: ['loopback'], ...settings },
    });
  }

  const logIn = (origin: string, options?: RequestOptions, path = '/api/v1/admin/admin.login') =>
    send(origin, path, firstAdministrator, options);
  const startGuest = () => send(caddy.url, '/api/v1/external/guest.start', { name: 'Ann' });

  beforeAll(async () => {
    database = await createMigratedDatabase('postgres');
    for (const [name, content] of Object.entries(files)) {
      const path = join(database.settings.dataDir, name);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, content);
    }
    [caddy, node] = await Promise.all([prepareCaddy(database.settings.dataDir), startNode()]);
  });
  afterEach(() => caddy.stop());
  afterAll(async () => {
    await caddy?.remove();
    await node?.stop();
    await database?.drop();
  });

  test('serves both sites with no node up, just as a node would', async () => {
    await caddy.start([`http://127.0.0.1:${await freePort()}`]);
    const paths = ['/', '/BCDF', '/games/memory?x=1.2', '/favicon.svg', '/assets/main-1a2b.js', '/assets/gone.js'];
    for (const path of [...paths, '/admin/', '/admin/players/1', '/admin/assets/main-3c4d.js']) {
      const own = await fetch(node.url + path);
      const served = await fetch((path.startsWith('/admin') ? caddy.adminUrl : caddy.url) + path);
      const policy = [...own.headers].filter(([name]) => /^x-|-policy$|^cache-control$/.test(name));
      expect(served.status, path).toBe(own.status);
      expect((await served.text()).trim(), path).toBe((await own.text()).trim());
      expect(Object.fromEntries(served.headers), path).toMatchObject(Object.fromEntries(policy));
      expect(served.headers.get('content-security-policy')).toContain("default-src 'self'");
    }
    expect((await fetch(`${caddy.url}/assets/main-1a2b.js`)).headers.get('content-encoding')).toBe('gzip');
  });

  test('passes a body on untouched, be it small or large', async () => {
    await caddy.start([node.url]);
    const name = '{env.HOME} 王';
    const small = await send(caddy.url, '/api/v1/external/guest.start', { name });
    expect(JSON.parse(small.body).player.name).toBe(name);
    const large = await send(caddy.url, '/api/v1/external/guest.start', { name: 'a'.repeat(12_000) });
    expect(JSON.parse(large.body).error.details.problems[0].path).toBe('name');
  });

  test('answers unavailable while no node is ready', async () => {
    await caddy.start([`http://127.0.0.1:${await freePort()}`]);
    for (const { status, body } of await Promise.all([startGuest(), logIn(caddy.adminUrl)])) {
      expect([status, JSON.parse(body).error.code]).toEqual([503, 'unavailable']);
    }
  });

  test("keeps the admin site and admin commands off the players' port, however they are spelt", async () => {
    await caddy.start([node.url]);
    for (const path of [
      '/api/v1/admin/admin.login',
      '/api/v1/%61dmin/admin.login',
      '/%61pi/v1/admin/admin.login',
      '/api/v1/admin%2Fadmin.login',
      '//api/v1/admin/admin.login',
      '/api//v1//admin/admin.login',
      '/api/v1/player/../admin/admin.login',
      '/api/v1/player/%2e%2e/admin/admin.login',
      '/api/v1/admin/../player/ping',
      '/games/api/v1/admin/admin.login',
      '/api/v1/admin/admin.login?/api/v1/player/ping',
    ]) {
      expect(await logIn(caddy.url, {}, path), path).toMatchObject({ status: 404, body: 'Not found' });
    }
    for (const path of ['/api/v1/admin/socket', '/admin', '/admin/', '//admin/', '/%61dmin/', '/../admin/index.html']) {
      expect(await send(caddy.url, path), path).toMatchObject({ status: 404, body: 'Not found' });
    }
  });

  test('logs in on the admin port from the admin site alone, with a cookie that works without HTTPS', async () => {
    await caddy.start([node.url]);
    const { status, headers } = await logIn(caddy.adminUrl, { headers: { origin: caddy.adminUrl } });
    expect(status).toBe(200);
    expect(headers['set-cookie']?.[0]).toMatch(/HttpOnly/);
    expect(headers['set-cookie']?.[0]).not.toMatch(/Secure/);
    expect((await startGuest()).headers['set-cookie']?.[0]).toMatch(/Secure/);
    for (const origin of ['https://games.example.org', caddy.url, 'null']) {
      expect((await logIn(caddy.adminUrl, { headers: { origin } })).status, origin).toBe(403);
    }
  });

  test("tells a node the visitor's address, and not the one that they claim", async () => {
    await caddy.start([node.url]);
    await logIn(caddy.adminUrl, { localAddress: '127.0.0.7', headers: { 'x-forwarded-for': '203.0.113.9' } });
    const audit = JSON.stringify((await (await node.admin()).call('audit.list')).body);
    expect(audit).toContain('127.0.0.7');
    expect(audit).not.toContain('203.0.113.9');
  });

  test('believes a proxy in front that TRUST_PROXY names', async () => {
    await caddy.start([node.url], { TRUST_PROXY: '192.0.2.0/24,loopback,uniquelocal,linklocal' });
    await logIn(caddy.adminUrl, { headers: { 'x-forwarded-for': '203.0.113.77' } });
    expect(JSON.stringify((await (await node.admin()).call('audit.list')).body)).toContain('203.0.113.77');
  });

  test("passes a mail program's one-click unsubscribing to a node, and shows a person the page", async () => {
    await caddy.start([node.url]);
    const ann = await register(node, 'Ann');
    const { pathname } = new URL(await node.components.players.profile.unsubscribeUrl(ann.player.id));
    const wantsMail = async () => (await ann.call('account.get')).body.preferences.turnMail;
    expect((await send(caddy.url, pathname)).body).toContain('Players');
    expect(await wantsMail()).toBe(true);
    const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
    expect((await fetch(caddy.url + pathname, { method: 'POST', body })).status).toBe(200);
    expect(await wantsMail()).toBe(false);
  });

  test("leaves the nodes' own addresses to them, and never answers a POST with a page", async () => {
    await caddy.start([node.url]);
    for (const path of ['/healthz', '/readyz', '/api/v1/openapi.json']) {
      expect((await send(caddy.url, path)).headers['content-type'], path).toContain('application/json');
    }
    for (const path of ['/', '/nothing', '//nothing']) expect((await send(caddy.url, path, {})).status, path).toBe(404);
  });

  test('passes on the request for an installed board', async () => {
    const withGame = await startNode({ games: [nimFolder] });
    onTestFinished(withGame.stop);
    await caddy.start([withGame.url]);
    const { board } = JSON.parse((await send(caddy.url, '/api/v1/external/games.list', {})).body).games.at(-1);
    expect(Object.fromEntries((await fetch(`${caddy.url}/${board}`)).headers)).toMatchObject({
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'max-age=31536000, immutable',
    });
  });

  test("gives its pages a node's tags for the site's name, and serves them without while no node is ready", async () => {
    const built = join(database.settings.dataDir, 'real');
    for (const site of ['web', 'admin'])
      await cp(join(root, `packages/${site}-client/index.html`), join(built, site, 'index.html'));
    const [proxy, admin] = await Promise.all([prepareCaddy(built), node.admin()]);
    onTestFinished(proxy.remove);
    await admin.call('brand.set', { name: 'Acme "Games"', accent: '#1d4ed8' });
    await admin.call('translation.set', { language: 'fr', key: 'preview.site', text: `'{{env "HOME"}}'` });

    await proxy.start([node.url]);
    const headers = { 'accept-language': 'fr', range: 'bytes=0-99' };
    for (const path of ['/', '/BCDF', '/r/1', '/a%22b%7B%7B', '/admin/players']) {
      const tags = (await send(node.url, `/api/brand/head?path=${path}`, undefined, { headers })).body;
      const served = await send(path.startsWith('/admin') ? proxy.adminUrl : proxy.url, path, undefined, { headers });
      expect(tags).toContain('Acme');
      expect(served, path).toMatchObject({ status: 200, body: expect.stringContaining(tags) });
    }
    expect(JSON.parse((await send(proxy.url, '/api/brand/manifest')).body).name).toBe('Acme "Games"');

    await proxy.stop();
    await proxy.start([`http://127.0.0.1:${await freePort()}`]);
    const { status, body } = await send(proxy.url, '/BCDF');
    expect([status, body]).toEqual([200, expect.stringContaining('favicon.svg')]);
    expect(body).not.toMatch(/\{|Parlour/);
  });

  test('fails no command while a node drains', async () => {
    const leaver = await startNode({ drainSeconds: 3 });
    onTestFinished(leaver.stop);
    await caddy.start([leaver.url, node.url]);
    let gone = false;
    const stopped = leaver.stop().then(() => {
      gone = true;
    });
    expect((await fetch(`${leaver.url}/readyz`)).status).toBe(503);
    expect((await leaver.call('external', 'guest.start', { name: 'Bo' })).status).toBe(200);

    const statuses = new Set();
    while (!gone) for (const { status } of await Promise.all([startGuest(), startGuest()])) statuses.add(status);
    await stopped;
    expect([...statuses]).toEqual([200]);
  });

  test('passes over a node that has gone without warning', async () => {
    const leaver = await startNode();
    await caddy.start([leaver.url, node.url]);
    await leaver.stop();
    const replies = await Promise.all(Array.from({ length: 10 }, startGuest));
    expect(replies.map(({ status }) => status)).toEqual(Array(10).fill(200));
  });

  test('passes the smoke test, which a bare node fails', async () => {
    await caddy.start([node.url]);
    expect((await runDeployScript('smoke-test.ts', [caddy.url, caddy.adminUrl])).stdout).toContain('All is well');
    await expect(runDeployScript('smoke-test.ts', [node.url, node.url])).rejects.toThrow(/open to players/);
  });
});
