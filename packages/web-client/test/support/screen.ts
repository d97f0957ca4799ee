import type { Locator, Page } from 'playwright-core';

/** Two real taps on one spot. The page's animations stand still meanwhile, so a slow machine cannot part them. */
export async function doubleTap(control: Locator, between: () => Promise<unknown>, across = 0.5) {
  const page = control.page();
  await control.tap({ trial: true });
  const { x, y, width, height } = (await control.boundingBox()) as DOMRect;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.touchscreen.tap(x + width * across, y + height / 2);
  await between();
  await page.touchscreen.tap(x + width * across + 3, y + height / 2 + 3);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

/** The text of whatever matches and is not wholly on the screen. */
export function outOfView(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((all) => {
    if (all.length === 0) return ['nothing matches'];
    const outside = all.filter((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    });
    return outside.map((element) => element.textContent);
  });
}

/** The words that begin on one line and end on another. */
export function brokenWords(page: Page) {
  return page.evaluate(() => {
    const broken: string[] = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (text.parentElement?.closest('code, .visually-hidden')) continue;
      for (const { 0: word, index } of (text.textContent ?? '').matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });
}
