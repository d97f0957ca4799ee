/** As pino numbers them. */
export const levels = { trace: 10, debug: 20, info: 30, warn: 40, error: 50, fatal: 60 } as const;

export type Level = keyof typeof levels;

const names = Object.keys(levels) as Level[];

export function nameLevel(level: number): Level {
  return names.findLast((name) => levels[name] <= level) ?? 'trace';
}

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

const redacted = '[redacted]';

/** The last three are where the database drivers put a failed statement's values. */
const secretKey = /passw|token|secret|authorization|cookie|^(?:pass|seed|parameters|params|args)$/i;

/** In each, the first group stays and the rest goes. All run in linear time, since a stranger may have written the text. */
const secretTexts = [
  // The password in a URL, which may itself hold an @ or a slash.
  /(:\/\/[^\s:/@]{0,256}:)(?!\d+(?:[/\s]|$))\S{1,512}(?=@)/g,
  /(\b(?:Bearer|Basic) )[\w+/=.~-]{8,}/g,
  /((?:password|token|secret)\w{0,16}\\?["']? ?[=:] ?)(?:"(?:[^"\\]|\\.){0,1024}"|'[^']{0,1024}'|[^\s&]+)/gi,
  // What Postgres quotes of a row, a key, a document or a parameter.
  /(Failing row contains |\)=(?=\()|JSON data, line \d+: |parameter \$\d+ = ).*/g,
  /()\$argon2\S+/g,
  // Anything of the shape that `newToken` makes.
  /(^|[^\w-])[\w-]{43}(?![\w-])/g,
];

function cleanText(text: string, maxLength: number): string {
  // Hidden first, since half of a secret is no longer recognisable.
  const safe = secretTexts.reduce(
    (rest, pattern) => rest.replace(pattern, `$1${redacted}`),
    text.slice(0, maxTextLength * 4),
  );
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
      kept.push([name, clean(secretKey.test(key) ? redacted : value, depth)]);
    }
    return kept;
  }

  const { msg, ...fields } = line;
  const first = labels.map((label) => [label, clean(fields[label], maxDepth, maxLabelLength)]);
  const message = clean(msg, 0);
  const rest = Object.fromEntries(Object.entries(fields).filter(([key]) => !labels.includes(key)));
  return Object.fromEntries([...first, ['msg', message], ...cleanFields(rest, 0)]);
}
