import { hideSecrets, isSecretKey, redacted } from './secrets.ts';

/** A line as pino writes it. */
export interface LogLine {
  readonly level: number;
  readonly msg?: unknown;
  readonly [field: string]: unknown;
}

const maxTextLength = 4000;
const maxEntryLength = 8000;
const maxKeyLength = 100;
const maxDepth = 8;
const cutMark = '…';

/** Entries are found by these, so they are kept however large the rest is. */
const labels = ['level', 'time', 'component', 'request', 'player', 'match'];
const maxLabelLength = 100;

/** Postgres refuses a NUL, and half of a surrogate pair. */
const unstorable = /[\0\p{Surrogate}]/gu;

function cleanText(text: string, maxLength: number): string {
  // Hidden first, since half of a secret is no longer recognisable.
  const safe = hideSecrets(text.slice(0, maxTextLength * 4));
  const short = safe.length > maxLength ? safe.slice(0, maxLength) + cutMark : safe;
  return short.replace(unstorable, '\uFFFD');
}

/** Gives the line without its secrets, cut to size, and with nothing in it that Postgres would refuse. */
export function cleanLine(line: LogLine): LogLine {
  let room = maxEntryLength;

  function clean(value: unknown, depth: number, maxLength = maxTextLength): unknown {
    room -= 4;
    if (typeof value === 'string') {
      const text = cleanText(value, Math.max(0, Math.min(maxLength, room)));
      room -= text.length;
      return text;
    }
    if (typeof value !== 'object' || value === null) {
      room -= String(value).length;
      return value;
    }
    if (depth >= maxDepth) return cutMark;
    const fields = cleanFields(value, depth + 1);
    return Array.isArray(value) ? fields.map(([, item]) => item) : Object.fromEntries(fields);
  }

  function cleanFields(fields: object, depth: number): [string, unknown][] {
    const kept: [string, unknown][] = [];
    for (const [key, value] of Object.entries(fields)) {
      if (room <= 0) return [...kept, [cutMark, cutMark]];
      const name = cleanText(key, maxKeyLength);
      room -= name.length;
      kept.push([name, clean(isSecretKey(key) ? redacted : value, depth)]);
    }
    return kept;
  }

  const { msg, ...fields } = line;
  const first = labels.map((label) => [label, clean(fields[label], maxDepth, maxLabelLength)]);
  const message = clean(msg, 0);
  const rest = Object.fromEntries(Object.entries(fields).filter(([key]) => !labels.includes(key)));
  return Object.fromEntries([...first, ['msg', message], ...cleanFields(rest, 0)]);
}
