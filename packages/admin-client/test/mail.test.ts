/** @module-tag long */
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { hasPostgres } from '../../server/test/support/databases.ts';
import { startTestServer } from '../../server/test/support/server.ts';
import { startSmtp } from '../../server/test/support/smtp.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { useConsole } from './support/console.ts';

describe.skipIf(!hasBrowser)('the mail page', async () => {
  const smtp = await startSmtp();
  const site = useConsole({ settings: { smtpUrl: smtp.url } });
  afterAll(() => smtp.stop());

  it.runIf(hasPostgres)('has the operations page name a node that lacks SMTP_URL', async () => {
    const other = await startTestServer({ database: site.server.database });
    onTestFinished(() => other.stop());
    const { page } = await site.administrator('operations', phone);
    await page.getByText('The nodes disagree on SMTP_URL.').waitFor();
    await page
      .getByRole('listitem')
      .filter({ hasText: 'Not set' })
      .getByText(other.components.nodeId.slice(-6))
      .waitFor();
    expect(await audit(page)).toEqual([]);
  });

  it('sends a test, shows why it failed, and retries it', async () => {
    const admin = await site.administrator('mail');
    const { page } = admin;
    await (await site.server.admin()).call('constants.set', { name: 'mail.firstRetrySeconds', value: 600 });
    smtp.reject(451, 'Come back <b>later</b>');
    await admin.button('Send a test').click();
    await page.getByLabel('To', { exact: true }).fill('ada@example.org');
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    await page.getByRole('cell', { name: '451 Come back <b>later</b>' }).waitFor();
    expect(await audit(page)).toEqual([]);

    smtp.accept();
    await admin.button('Retry the mail to ada@example.org').click();
    expect((await smtp.next('ada@example.org')).subject).toBe('A test from Parlour');
    await page.getByRole('cell', { name: 'Sent', exact: true }).waitFor();
    await page.setViewportSize(phone.viewport);
    expect(await audit(page)).toEqual([]);
  });

  it('previews a template with its styles, within the security policy', async () => {
    const { page } = await site.administrator('mail/templates');
    const heading = page.frameLocator('iframe').getByRole('heading', { name: 'A test from Parlour' });
    await heading.waitFor();
    await expect.poll(() => heading.evaluate((element) => getComputedStyle(element).fontSize)).toBe('22px');
    expect(await audit(page)).toEqual([]);
    await page.setViewportSize(phone.viewport);
    expect(await audit(page)).toEqual([]);
  });
});
