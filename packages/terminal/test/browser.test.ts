/** @module-tag long */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { buildProduct, root, runParlour } from '../../server/test/support/process.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { useSite } from '../../web-client/test/support/site.ts';
import { square } from '../../web-client/test/support/tic-tac-toe.ts';
import { startPlayer } from './support/player.ts';

describe.skipIf(!hasBrowser)('the terminal against a browser', () => {
  beforeAll(buildProduct);
  const site = useSite();

  test('`parlour play CODE` loses at tic-tac-toe, and resigns the rematch', async () => {
    const ann = await site.visitor('Ann');
    const args = ['play', await ann.host(), '--server', site.server.url, '--name', 'Bo'];
    const running = promisify(execFile)(process.execPath, [join(root, 'dist/parlour.js'), ...args]);
    onTestFinished(() => void running.child.kill());
    // The pipe is left open: `quit` must be enough.
    running.child.stdin.write('4\n5\nrematch\n9\nresign\nquit\n');

    for (const place of [11, 12, 13]) await square(ann, place).click();
    await ann.button('Accept rematch').click();
    await square(ann, 33, 'X').waitFor();
    await square(ann, 22).click();
    await ann.sees('Bo resigned.');
    expect((await running).stdout).toMatch(/X │ X │ X.*O │ O │ 6.*Ann won\..*You resigned\. Ann won\./s);
  });

  test('a browser follows the link to a table that the terminal opened, and loses at rock-paper-scissors', async () => {
    const bo = startPlayer({ server: site.server.url, name: 'Bo', game: 'rock-paper-scissors' });
    const ann = await site.visitor('Ann');
    await ann.follow(await bo.code());
    for (const round of [1, 2, 3]) {
      await bo.sees('Your turn');
      bo.type('paper');
      await ann.page.getByRole('group', { name: 'Your throw' }).getByRole('button', { name: /^Rock/ }).click();
      await bo.sees(`paper    +1  ${round} of 3  You\n  rock         0 of 3  Ann`);
    }
    await Promise.all([bo.sees('You won!'), ann.sees('Bo won')]);
  });

  test('a wrong code is one line, and a failing exit', async () => {
    const { code, stdout, stderr } = await runParlour(['play', 'AAAA'], { PARLOUR_URL: site.server.url }).exited;
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(/^error: There is no such table\..*\n$/);
  });
});
