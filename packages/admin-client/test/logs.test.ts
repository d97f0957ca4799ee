/** @module-tag long */
import { describe, expect, it } from 'vitest';
import { seatTwo, winForX } from '../../server/test/support/tables.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { useConsole } from './support/console.ts';

describe.skipIf(!hasBrowser)('watching the service', () => {
  const site = useConsole();

  it("follows the log live, and leads from an entry to the rest of its match's", async () => {
    const { logger } = site.server.components;
    const admin = await site.administrator('logs?level=warn&follow=1');
    const rows = admin.page.getByRole('table', { name: 'Log entries' }).getByRole('button');
    await admin.sees(/RATE_LIMITS is off/);
    logger.info({ match: 'm1' }, 'It began');
    logger.error({ component: 'matches', match: 'm1', err: new Error('<b>Bad</b>') }, 'It broke');
    await rows.getByText('<b>Bad</b>').waitFor();
    expect(await rows.getByText('It began').count()).toBe(0);
    expect(await audit(admin.page)).toEqual([]);

    await rows.getByText('It broke').click();
    await admin.page.getByRole('dialog').getByText('logs.test.ts').waitFor();
    expect(await audit(admin.page)).toEqual([]);
    await admin.page.getByRole('button', { name: 'm1' }).click();
    await admin.sees('It began');
    expect(await rows.count()).toBe(2);
  });

  it('shows who is playing, in figures and in charts that can be read without sight', async () => {
    await (await seatTwo(site.server)).play(winForX);
    const { host } = await seatTwo(site.server);
    await Promise.all([host.socket(), host.socket()]);

    await site.server.components.schedule.tasks
      .find(({ name }) => name === 'metrics.sample')
      .run(new AbortController().signal);
    const admin = await site.administrator('?range=day', phone);
    await admin.page.getByRole('img', { name: /Players online: .* lately 1\. Live matches: / }).waitFor();
    await admin.page.getByRole('img', { name: /Moves a minute: between \S+ and (?!0,)/ }).waitFor();
    expect((await admin.page.getByRole('definition').allTextContents()).slice(0, 2)).toEqual(['1', '1']);
    await admin.page.getByText('The charts as a table').click();
    await admin.page.getByRole('table', { name: 'Figures' }).waitFor();
    expect(await audit(admin.page)).toEqual([]);
  });
});
