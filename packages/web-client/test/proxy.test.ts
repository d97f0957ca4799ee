/** @module-tag long */
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { logIn } from '../../admin-client/test/support/console.ts';
import { hasCaddy, prepareCaddy } from '../../server/test/support/caddy.ts';
import { createMigratedDatabase, hasPostgres } from '../../server/test/support/databases.ts';
import { freePort } from '../../server/test/support/postgres-cluster.ts';
import { root, runParlour, variablesFor } from '../../server/test/support/process.ts';
import { firstAdministrator } from '../../server/test/support/server.ts';
import { startSmtp } from '../../server/test/support/smtp.ts';
import { openSocket } from '../../server/test/support/socket.ts';
import { hasBrowser } from './support/browser.ts';
import { useSite } from './support/site.ts';
import { startSubPathProxy } from './support/sub-path-proxy.ts';
import { playInTurn, square, topRowWin } from './support/tic-tac-toe.ts';

const port = await freePort();
const [proxy, smtp] = await Promise.all([startSubPathProxy(port), startSmtp()]);
afterAll(() => Promise.all([proxy.close(), smtp.stop()]));

describe.skipIf(!hasBrowser)('behind a proxy', () => {
  const site = useSite({
    adminRoot: `${root}dist/admin`,
    settings: { port, publicUrl: proxy.url, smtpUrl: smtp.url, trustProxy: ['loopback'] },
  });
  const underGames = { siteUrl: proxy.url };

  describe.each([true, false])('that serves /games/ (strips the prefix: %s)', (stripsPrefix) => {
    beforeAll(() => {
      proxy.options.stripsPrefix = stripsPrefix;
    });

    test('an invitation leads to a game, which outlives its sockets and a reload', async () => {
      const [ann, bo] = await Promise.all([site.visitor('Ann', underGames), site.visitor('Bo', underGames)]);
      const code = await ann.host();
      await expect.poll(() => ann.link()).toBe(proxy.url + code);
      await bo.follow(await ann.link());
      await playInTurn(ann, bo, topRowWin.slice(0, 2));

      expect(proxy.dropIdle() + proxy.dropIdle()).toBeGreaterThanOrEqual(2);
      await playInTurn(ann, bo, topRowWin.slice(2, 4));
      await square(ann, 22, 'O').waitFor();
      await ann.page.reload();
      await square(ann, 13).click();
      await bo.sees('Ann won');

      const cookies = await ann.page.context().cookies();
      expect(cookies.toSorted((a, b) => a.name.length - b.name.length)).toMatchObject(
        ['parlour_player', 'parlour_player_renewed'].map((name) => ({ name, path: '/games/', httpOnly: true })),
      );
      expect(proxy.strays).toEqual([]);
    });

    test('a mailed link works on another device', async () => {
      const [email, name] = [`ann-${stripsPrefix}@example.com`, `Ann ${stripsPrefix}`];
      await (await site.server.guest(name)).call('account.register', { email, password: 'a long password' });
      const [link = ''] = (await smtp.next(email)).links;
      expect(link).toContain(`${proxy.url}confirm#`);

      const ann = await site.visitor(name, underGames);
      await ann.open(link);
      await ann.button('Confirm').click();
      await ann.sees('You are registered');
      expect(proxy.strays).toEqual([]);
    });

    test('an administrator logs in at a deep address', async () => {
      const admin = await site.visitor('Administrator', underGames);
      await admin.open('admin/audit');
      await logIn(admin);
      await admin.page.getByRole('cell', { name: 'admin.login' }).first().waitFor();
      expect(proxy.strays).toEqual([]);
    });
  });

  test('a socket whose client says nothing is never idle for a minute', async () => {
    // Earlier tests' sockets may still be closing.
    proxy.dropIdle();
    proxy.dropIdle();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const socket = await openSocket(`${proxy.url}api/v1/external/socket`);
    const pinged = vi.fn();
    socket.ws.on('ping', pinged);

    proxy.dropIdle();
    vi.advanceTimersByTime(30_000);
    await expect.poll(() => pinged.mock.calls.length, { timeout: 20_000 }).toBeGreaterThan(0);
    expect(proxy.dropIdle()).toBe(0);
    expect(await socket.request('ping')).toHaveProperty('data.now');
    await socket.close();
  });

  describe.skipIf(!hasCaddy || !hasPostgres)('that is the Caddy of the stack, before two processes', () => {
    test('a game goes on while its node drains, and the printed link sets up the admin site', async () => {
      const [database, caddy] = await Promise.all([createMigratedDatabase('postgres'), prepareCaddy()]);
      onTestFinished(async () => void (await Promise.all([caddy.remove(), database.drop()])));
      const ports = await Promise.all([freePort(), freePort()]);
      const variables = {
        ...variablesFor(database),
        PUBLIC_URL: caddy.url,
        ADMIN_ORIGIN: caddy.adminUrl,
        TRUST_PROXY: 'loopback',
        DRAIN_SECONDS: '3',
      };

      // The second starts late, so that both players' sockets are on the first.
      const first = runParlour([], { ...variables, PORT: String(ports[0]) });
      await first.url();
      await caddy.start(ports.map((each) => `http://127.0.0.1:${each}`));
      const { ann, bo } = await site.pair({ siteUrl: caddy.url }, { siteUrl: caddy.url });
      await runParlour([], { ...variables, PORT: String(ports[1]) }).url();
      await playInTurn(ann, bo, topRowWin.slice(0, 1));
      const alarms = await ann.page.evaluateHandle(() => {
        const seen = { count: 0 };
        new MutationObserver(() => {
          if (document.body.textContent.includes('Connection lost')) seen.count++;
        }).observe(document.body, { childList: true, subtree: true });
        return seen;
      });

      const exited = first.stop('SIGTERM');
      await playInTurn(bo, ann, topRowWin.slice(1, 3));
      const { code, stdout } = await exited;
      await playInTurn(bo, ann, topRowWin.slice(3));
      await bo.sees('Ann won');
      expect(code).toBe(0);
      expect(await alarms.jsonValue()).toEqual({ count: 0 });

      const [link = ''] = /\S+set-up#\S+/.exec(stdout) ?? [];
      expect(link).toContain(`${caddy.adminUrl}/admin/`);
      const admin = await site.visitor('Administrator');
      await admin.open(link);
      await admin.page.getByLabel('E-mail address').fill(firstAdministrator.email);
      await admin.page.getByLabel('Password').fill(firstAdministrator.password);
      await admin.button('Create administrator').click();
      await admin.button('Log out').waitFor();
    }, 120_000);
  });
});
