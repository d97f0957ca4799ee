/** @module-tag long */
import { afterAll, afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { password, register } from '../../server/test/support/accounts.ts';
import { startIdentityProvider } from '../../server/test/support/identity-provider.ts';
import { freePort } from '../../server/test/support/postgres-cluster.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import { startSubPathProxy } from './support/sub-path-proxy.ts';
import type { Visitor } from './support/visitor.ts';

const port = await freePort();
const proxy = await startSubPathProxy(port);
const provider = await startIdentityProvider();
provider.admit(proxy.url);
afterEach(() => provider.faults.clear());
afterAll(() => Promise.all([proxy.close(), provider.stop()]));

const signIn = 'Sign in with Example ID';

async function answerProvider(visitor: Visitor, user: string) {
  await visitor.page.getByLabel('User', { exact: true }).fill(user);
  await visitor.button('Continue').click();
}

describe.skipIf(!hasBrowser)('signing in through a provider, under a sub-path', () => {
  const site = useSite({ settings: { ...provider.settings, oidcName: 'Example ID', port, publicUrl: proxy.url } });

  async function arrive(name: string, path: string) {
    const visitor = await site.visitor(name, { ...phone, siteUrl: proxy.url });
    await visitor.open(path);
    return visitor;
  }

  it('returns to an invitation, and later proves who wants the account erased', async () => {
    const host = await site.server.guest('Host');
    const { code } = await ok(host.call('match.create', { game: 'tic-tac-toe' }));
    provider.users.set('ann', { name: 'Ann' });
    const ann = await arrive('Ann', code);
    await ann.click('Log in');
    await ann.button(signIn).waitFor();
    expect(await audit(ann.page)).toEqual([]);
    await ann.button(signIn).click();
    await answerProvider(ann, 'ann');
    await ann.sees('Waiting for Host');
    await ann.sees('Playing as Ann');

    await ann.open('settings');
    await ann.sees('You sign in with Example ID.');
    await ann.button('Erase my data…').click();
    expect(await audit(ann.page)).toEqual([]);
    await ann.button('First confirm that it is you').last().click();
    // The provider knows her, and asks all the same.
    await answerProvider(ann, 'ann');
    await ann.button('Erase for good').click();
    await ann.sees('Your data is erased');
    expect(proxy.strays).toEqual([]);
  });

  it('keeps a guest’s game, while a second tab is on its way too', async () => {
    const { code } = await ok((await site.server.guest('Host')).call('match.create', { game: 'tic-tac-toe' }));
    const bo = await arrive('Bo', code);
    await bo.giveName('Take a seat');
    await bo.sees('Waiting for Host');
    const table = bo.page.url();
    await bo.open(`register?next=${table.slice(proxy.url.length)}`);
    const otherTab = await bo.openAnotherTab();
    for (const tab of [bo, otherTab]) {
      await tab.button(signIn).click();
      await tab.button('Continue').waitFor();
    }
    await answerProvider(bo, 'bo');
    await bo.page.waitForURL(table);
    await bo.seat(1).getByText('Bo', { exact: true }).waitFor();
    await bo.seat(1).getByText('guest').waitFor({ state: 'detached' });
  });

  it('says why a sign-in failed, and never leaves the site afterwards', async () => {
    const cy = await arrive('Cy', `login?next=${provider.issuer}/elsewhere`);
    provider.faults.set('/.well-known/openid-configuration', (request) => request.destroy());
    await cy.button(signIn).click();
    await cy.sees(/^The sign-in service cannot answer/);
    provider.faults.clear();
    await cy.button(signIn).click();
    await cy.button('Cancel').click();
    await cy.sees(/^The sign-in was cancelled or refused/);
    await cy.click('Try again');
    await cy.button(signIn).waitFor();
    await cy.open(`login?next=${provider.issuer}/elsewhere`);
    await cy.button(signIn).click();
    await answerProvider(cy, 'cy');
    await cy.page.waitForURL(proxy.url);
  });

  it('does not finish a sign-in that began elsewhere', async () => {
    const { url } = await ok(site.server.call('external', 'oidc.start'));
    const di = await arrive('Di', `oidc/callback${await provider.visit(url, 'someone else')}`);
    await di.sees(/^This sign-in has expired, or began in another browser/);
  });

  it('links an account from its settings', async () => {
    const account = await register(site.server, 'Ed');
    const ed = await arrive('Ed', 'login?next=settings');
    await ed.page.getByLabel('E-mail address').fill(account.email);
    await ed.page.getByLabel('Password').fill(password);
    await ed.button('Log in').click();
    await ed.page.getByRole('region', { name: signIn }).getByLabel('Current password').fill(password);
    await ed.button('Link my account').click();
    await answerProvider(ed, 'ed');
    await ed.sees('You sign in with Example ID.');
  });

  it('offers only the provider when passwords are off, and finds an older account by its address', async () => {
    const [account, admin] = [await register(site.server, 'Fay'), await site.server.admin()];
    await ok(admin.call('constants.set', { name: 'oidc.passwords', value: false }));
    onTestFinished(async () => void (await admin.call('constants.set', { name: 'oidc.passwords', value: true })));
    provider.users.set('fay', { email: account.email, email_verified: true });
    const fay = await arrive('Fay', 'login');
    await fay.button(signIn).waitFor();
    expect(await fay.page.getByLabel('Password').count()).toBe(0);
    await fay.button(signIn).click();
    await answerProvider(fay, 'fay');
    await fay.page.getByLabel('Password').fill('not this one');
    await fay.button('Link my account').click();
    await fay.sees('That is not your password.');
    expect(await audit(fay.page)).toEqual([]);
    await fay.page.reload();
    await fay.page.getByLabel('Password').fill(password);
    await fay.button('Link my account').click();
    await fay.sees('Playing as Fay');
  });
});
