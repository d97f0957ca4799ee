import { RulesFault } from './fault.ts';

const maxDepth = 100;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** A copy with its keys in order. Postgres reorders them, and rules must see the same value before and after that. */
export function sortKeys<Value>(value: Value): Value {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(sortKeys) as Value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])])) as Value;
}

export function isSameJson(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(sortKeys(one)) === JSON.stringify(sortKeys(other));
}

/** What is wrong with a value that JSON would not give back, and the path to it. Freezes all that is sound. */
function findFlaw(value: unknown, depth: number): string | null {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return null;
  if (typeof value === 'number') return Number.isFinite(value) ? null : ` is ${value}`;
  if (!isObject(value)) return value === undefined ? ' is undefined' : ` is a ${typeof value}`;
  const prototype = Object.getPrototypeOf(value);
  const isList = Array.isArray(value);
  if (!isList && prototype !== Object.prototype && prototype !== null) return ` is a ${value.constructor.name}`;
  // Most of a state is carried over from the last one.
  if (Object.isFrozen(value)) return null;
  if (depth === maxDepth) return ` is more than ${maxDepth} levels deep`;
  for (const key of isList ? value.keys() : Object.keys(value)) {
    // JSON leaves out a field that is undefined, and it reads as undefined again.
    const flaw = !isList && value[key] === undefined ? null : findFlaw(value[key], depth + 1);
    if (flaw !== null) return `${isList ? `[${key}]` : `.${key}`}${flaw}`;
  }
  Object.freeze(value);
  return null;
}

/** At least the length of a value's JSON, and far quicker to find. Infinite for what is not plain JSON. */
function lengthBound(value: unknown, depth: number): number {
  // A character takes up to six when escaped, and a number up to 25.
  if (typeof value === 'string') return 6 * value.length + 2;
  if (typeof value === 'number' || typeof value === 'boolean' || value === null || value === undefined) return 25;
  if (!isObject(value) || depth === maxDepth) return Number.POSITIVE_INFINITY;
  let bound = 2;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && bound < Number.POSITIVE_INFINITY; index++)
      bound += 1 + lengthBound(value[index], depth + 1);
    return bound;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return Number.POSITIVE_INFINITY;
  for (const key in value) {
    bound += 6 * key.length + 4 + lengthBound(value[key], depth + 1);
    if (bound === Number.POSITIVE_INFINITY) break;
  }
  return bound;
}

/** Whether a value's JSON has more characters than this. Undefined if it has no JSON. It throws as `JSON.stringify` does. */
export function isLongerThan(limit: number, value: unknown): boolean | undefined {
  if (value !== undefined && lengthBound(value, 0) <= limit) return false;
  const text: string | undefined = JSON.stringify(value);
  return text === undefined ? undefined : text.length > limit;
}

/** Rules that change a frozen state in place throw, where they would have corrupted the match. */
export function freezeJson(name: string, value: unknown): void {
  const flaw = findFlaw(value, 0);
  if (flaw !== null) throw new RulesFault(`${name}${flaw}, which is not plain JSON`);
}
