import { describe, expect, onTestFinished, test } from 'vitest';
import { audit } from './support/audit.ts';
import { hasBrowser, launchBrowser } from './support/browser.ts';

describe.skipIf(!hasBrowser)('the audit of a page', () => {
  test('finds faint text in either theme, a control with no name, and a sideways scroll', async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.setContent(`<!doctype html><html lang="en" style="color-scheme: light dark"><title>Faults</title>
      <main style="background: light-dark(#fff, #000); width: 2000px">
        <h1>Faults</h1>
        <p style="color: #222">Faint by night</p>
        <p style="color: #ddd">Faint by day</p>
        <button></button>
      </main>`);
    expect(await audit(page)).toEqual([
      expect.stringMatching(/^dark color-contrast: .*Faint by night/),
      expect.stringMatching(/^light button-name: /),
      expect.stringMatching(/^light color-contrast: .*Faint by day/),
      expect.stringMatching(/^scrolls sideways/),
    ]);
  });
});
