/** A browser also names those that it descends from, so the order matters. */
const browsers = {
  Edge: /\bEdg(A|iOS)?\//,
  Opera: /\bOP[RT]\//,
  'Samsung Internet': /\bSamsungBrowser\//,
  Firefox: /\b(Firefox|FxiOS)\//,
  Chrome: /(Chrome|Chromium|CriOS)\//,
  Safari: /\bSafari\//,
};

const systems = {
  iPhone: /\biPhone\b/,
  iPad: /\biPad\b/,
  Android: /\bAndroid\b/,
  Windows: /\bWindows\b/,
  ChromeOS: /\bCrOS\b/,
  macOS: /\bMacintosh\b/,
  Linux: /\bLinux\b/,
};

function recognise(patterns: Record<string, RegExp>, userAgent: string): string | undefined {
  return Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0];
}

/** Enough for a player to tell their devices apart. The header itself is not kept. */
export function describeDevice(userAgent = ''): { browser: string | null; system: string | null } {
  const program = /^(?!Mozilla)[\w.-]{1,32}/.exec(userAgent)?.[0];
  return { browser: recognise(browsers, userAgent) ?? program ?? null, system: recognise(systems, userAgent) ?? null };
}
