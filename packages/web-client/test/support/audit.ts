import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What is wrong with a page as it stands: axe's violations in both themes, and any sideways scroll. */
export async function audit(page: Page): Promise<string[]> {
  const problems: string[] = [];
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    for (const { id, nodes } of violations) problems.push(...nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`));
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  if (overflow > 0) problems.push(`scrolls sideways by ${overflow} px`);
  return problems;
}
