import { isObject } from '../json.ts';
import type { Action } from './script.ts';

/** Something wrong with a game. A shorter match is kept only if it shows a finding of the same `kind`. */
export class Finding extends Error {
  readonly kind: string;
  /** What was tried, after the match's own actions, to bring it out. */
  attempt: Action | undefined;

  constructor(kind: string, message: string, cause?: unknown) {
    super(message, { cause });
    this.kind = kind;
  }
}

/** A value as JSON, cut to fit in a sentence. */
export function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? 'absent';
  return text.length > 160 ? `${text.slice(0, 160)}…` : text;
}

/** What is left of a value once it has been stored or sent. */
export function throughJson<Value>(value: Value): Value {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

/** Where two JSON values first differ, as in "view.hand.0 is 3 instead of 5". Null if they are equal. */
export function difference(path: string, expected: unknown, actual: unknown): string | null {
  if (expected === actual || Object.is(expected, actual)) return null;
  if (!isObject(expected) || !isObject(actual) || Array.isArray(expected) !== Array.isArray(actual))
    return `${path} is ${brief(actual)} instead of ${brief(expected)}`;
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const found = expected[key] === actual[key] ? null : difference(`${path}.${key}`, expected[key], actual[key]);
    if (found !== null) return found;
  }
  return null;
}

/** The line that threw, as in "play (rules.js:12:5)". */
export function placeOf(error: unknown): string | undefined {
  const frames = error instanceof Error && !(error instanceof Finding) ? (error.stack?.split('\n') ?? []) : [];
  const frame = frames.find((line) => /^\s+at .*:\d+:\d+\)?$/.test(line) && !/node:|node_modules/.test(line));
  return frame?.replace(/^\s+at (Object\.)?|file:\/\//g, '').replace(`${process.cwd()}/`, '');
}
