import { type Browser, chromium } from 'playwright-core';
import { findBrowser } from '../../../../scripts/find-browser.ts';

const executablePath = findBrowser();
if (executablePath === null && process.env.CI === 'true') throw new Error('CI needs Chromium or Chrome: install one.');

export const hasBrowser = executablePath !== null;

/** Leads to 127.0.0.1, but the browser treats it as it would any plain-HTTP address on a home network. */
export const insecureHost = 'parlour.test';

let shared: Promise<Browser> | undefined;

/** One for all the files that this worker runs. It ends with the worker. */
export async function sharedBrowser(): Promise<Browser> {
  if (shared === undefined || !(await shared).isConnected()) shared = launchBrowser();
  return shared;
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: executablePath ?? undefined,
    args: [
      '--disable-gpu',
      '--disable-audio-output',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`,
    ],
  });
}
