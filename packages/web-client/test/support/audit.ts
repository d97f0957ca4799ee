import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { RunOptions } from 'axe-core';
import type { Page } from 'playwright-core';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The themes differ only in colour, so one of them needs only the rules that read colours. */
const themes = [
  ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
  ['light', {}],
] as const;

/** What is wrong with a page as it stands: axe's violations in both themes, and any sideways scroll. */
export async function audit(page: Page): Promise<string[]> {
  const problems: string[] = [];
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(`${axeSource};undefined`);
  for (const [colorScheme, rules] of themes) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(findViolations, rules);
    problems.push(...violations.map((violation) => `${colorScheme} ${violation}`));
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  if (overflow > 0) problems.push(`scrolls sideways by ${overflow} px`);
  return problems;
}

/** Runs in the page. */
async function findViolations(rules: RunOptions): Promise<string[]> {
  const { violations } = await window.axe.run({ ...rules, resultTypes: ['violations'], selectors: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
