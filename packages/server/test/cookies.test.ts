import { afterAll, beforeAll, expect, test } from 'vitest';
import { ManualClock } from './support/manual-clock.ts';
import { firstAdministrator, startTestServer, type TestServer } from './support/server.ts';

const clock = new ManualClock();
const [publicOrigin, adminOrigin] = ['https://games.example.org', 'http://10.8.0.1:8081'];
let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ clock, settings: { publicUrl: `${publicOrigin}/`, adminOrigin } });
  await server.components.ticker.stop();
});
afterAll(() => server.stop());

async function cookiesFrom(path: string, headers: Record<string, string>, input = {}) {
  const response = await fetch(`${server.url}/api/v1/${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(input),
  });
  return response.headers.getSetCookie();
}

test("a player's cookie is renewed by use, once a day", async () => {
  const { token } = await server.guest();
  let cookie = `parlour_player=${token}`;
  for (const firstOfTheDay of ['player/account.get', 'external/site.load']) {
    const renewed = await cookiesFrom(firstOfTheDay, { cookie });
    expect(renewed[0]).toBe(`parlour_player=${token}; Max-Age=34560000; Path=/; HttpOnly; Secure; SameSite=Lax`);
    cookie = renewed.map((line) => line.split(';')[0]).join('; ');
    expect(await cookiesFrom('player/account.get', { cookie })).toEqual([]);
    clock.advance(86_400_000);
  }
});

test('a bearer token or a dead cookie is given none', async () => {
  const { token } = await server.guest();
  expect(await cookiesFrom('player/account.get', { authorization: `Bearer ${token}` })).toEqual([]);
  expect(await cookiesFrom('player/account.get', { cookie: 'parlour_player=gone' })).toEqual([]);
  expect(await cookiesFrom('external/site.load', { cookie: 'parlour_player=gone' })).toEqual([]);
});

test("an administrator's cookie is Secure only where the admin site has HTTPS", async () => {
  const logIn = async (headers) => (await cookiesFrom('admin/admin.login', headers, firstAdministrator))[0];
  expect(await logIn({ origin: adminOrigin })).toMatch(/; HttpOnly; SameSite=Strict$/);
  expect(await logIn({})).toMatch(/; HttpOnly; SameSite=Strict$/);
  expect(await logIn({ origin: publicOrigin })).toMatch(/; Secure;/);
});
