const secretKey = /password|token|secret/i;
const maxTextLength = 500;
const maxKeyLength = 100;
/** Roughly how many characters of one input are kept. */
const budget = 8000;

/** A command's input as the audit log keeps it: without secrets, and small. Each cut says how much is missing. */
export function abridge(input: object): object {
  let left = budget;

  function text(whole: string, most: number): string {
    // Postgres refuses half of a surrogate pair.
    const kept = whole.length <= most ? whole : whole.slice(0, most).replace(/[\ud800-\udbff]$/, '');
    left -= kept.length;
    return kept === whole ? whole : `${kept}… (${whole.length} characters)`;
  }

  function container(whole: object): object {
    const entries = Object.entries(whole);
    const kept: [string, unknown][] = [];
    for (const [key, item] of entries) {
      if (left <= 0) break;
      left -= 10;
      kept.push([text(key, maxKeyLength), secretKey.test(key) ? '(removed)' : value(item)]);
    }
    if (kept.length < entries.length) kept.push(['…', `(${entries.length - kept.length} more)`]);
    return Array.isArray(whole) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
  }

  function value(whole: unknown): unknown {
    if (typeof whole === 'string') return text(whole, maxTextLength);
    return typeof whole === 'object' && whole !== null ? container(whole) : whole;
  }

  return container(input);
}
