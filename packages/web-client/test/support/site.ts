import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startTestServer, type TestServer } from '../../../server/test/support/server.ts';
import { sharedBrowser } from './browser.ts';
import { Visitor } from './visitor.ts';

const webRoot = process.env.PARLOUR_WEB_ROOT ?? `${import.meta.dirname}/../../../../dist/web`;
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

type VisitOptions = BrowserContextOptions & { readonly siteUrl?: string };

/** One server for a suite. A test fails if any of its pages throws or breaks the security policy. */
export function useSite(options: Parameters<typeof startTestServer>[0] = {}) {
  let server: TestServer;
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    server = await startTestServer({ webRoot, ...options });
    browser = await sharedBrowser();
  });

  /** A time-out says only what was missing, so show what was there in its place. */
  async function explainFailure() {
    for (const page of contexts.flatMap((context) => context.pages())) {
      console.error(`${page.url()}\n${await page.locator('body').ariaSnapshot()}`);
    }
    console.error('The last lines of the log:', server.logs.slice(-5));
  }

  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await explainFailure();
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(() => server?.stop());

  /** Someone new, with cookies of their own. */
  async function visitor(name: string, { siteUrl = server.url, ...contextOptions }: VisitOptions = {}) {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...contextOptions });
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
    context.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    return new Visitor(await context.newPage(), name, siteUrl);
  }

  /** Ann, who moves first, and Bo, at a game that has just begun. */
  async function pairAt(game: string, annOptions?: VisitOptions, boOptions?: VisitOptions) {
    const [ann, bo] = await Promise.all([visitor('Ann', annOptions), visitor('Bo', boOptions)]);
    const code = await ann.host(game);
    await bo.follow(code);
    await Promise.all([ann.sees('Your turn'), bo.sees('Waiting for Ann')]);
    return { ann, bo, code };
  }

  return {
    visitor,
    pairAt,
    pair: (annOptions?: VisitOptions, boOptions?: VisitOptions) => pairAt('Tic-tac-toe', annOptions, boOptions),
    /** For a test that makes a page throw. */
    takeFaults: () => faults.splice(0),
    get server() {
      return server;
    },
  };
}
