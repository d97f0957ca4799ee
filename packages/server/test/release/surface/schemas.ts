import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../../support/socket.ts';

/** A program writes an input and reads an output. */
export type Side = 'input' | 'output';

const lowerBounds = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const upperBounds = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
/** Limits whose strictness cannot be compared: they may stay or go. */
const otherLimits = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'allOf', 'not', 'if', 'dependentRequired'];

/** Lists what would break a program that was written against the JSON Schema `before`. */
export function compareSchemas(before: Json, after: Json, side: Side, path: string): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  const [olds, news] = [choicesOf(before), choicesOf(after)];
  const problems = olds
    .filter(({ type }) => side === 'input' || type !== 'null')
    .flatMap((old) => compareWithClosest(old, news, side, path));
  if (side === 'output') problems.push(...findSurprises(olds, news, path));
  if (side === 'input' && before.default !== undefined && !isDeepStrictEqual(before.default, after.default)) {
    problems.push(`${path} has another default`);
  }
  return [...new Set(problems)];
}

/** Splits unions, lists of types and enums into choices of one type or one value. No `type` means any. */
function choicesOf(schema: Json): Json[] {
  if (schema === false) return [];
  const { anyOf, oneOf, enum: values, ...rest } = schema === true ? {} : schema;
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((choice: Json) => choicesOf({ ...rest, ...choice }));
  if (values) return values.flatMap((value: Json) => choicesOf({ ...rest, const: value }));
  if ('const' in rest) return [rest.const === null ? { type: 'null' } : { ...rest, type: typeOf(rest.const) }];
  return [rest.type].flat().map((type) => ({ ...rest, type }));
}

function typeOf(value: unknown): string {
  return Number.isInteger(value) ? 'integer' : typeof value;
}

function includesType(wide: Json, narrow: Json): boolean {
  return wide.type === undefined || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');
}

function compareWithClosest(old: Json, news: Json[], side: Side, path: string): string[] {
  const [closest] = news
    .filter((next) => (side === 'input' ? includesType(next, old) : includesType(old, next)))
    .map((next) => compareChoices(old, next, side, path))
    .sort((a, b) => a.length - b.length);
  return (
    closest ?? [`${path} can no longer be ${'const' in old ? JSON.stringify(old.const) : (old.type ?? 'anything')}`]
  );
}

/** An output may gain enum values, and a union of objects may gain members, but nothing may gain a type. */
function findSurprises(olds: Json[], news: Json[], path: string): string[] {
  return news.flatMap((next) => {
    const [old, ...others] = olds.filter((choice) => includesType(choice, next));
    if (!old) return [`${path} may now be ${next.type ?? 'anything'}`];
    // What had one shape and now has several must fit the old one in each.
    const hasSplit = others.length === 0 && news.some((other) => other !== next && other.type === next.type);
    return hasSplit && !('const' in old) ? compareChoices(old, next, 'output', path) : [];
  });
}

function compareChoices(old: Json, next: Json, side: Side, path: string): string[] {
  if ('const' in next && next.const !== old.const && ('const' in old || side === 'input')) {
    return ['const' in old ? `${path} can no longer be ${JSON.stringify(old.const)}` : `${path} takes fewer values`];
  }
  const problems = side === 'input' ? compareLimits(old, next, path) : [];
  if (old.type !== next.type) return problems;
  if (old.type === 'object') problems.push(...compareFields(old, next, side, path));
  if (old.type === 'array') problems.push(...compareItems(old, next, side, path));
  return problems;
}

function compareLimits(old: Json, next: Json, path: string): string[] {
  // A single value is its own bound.
  const own = typeof old.const === 'string' ? old.const.length : old.const;
  return [
    ...lowerBounds.filter((key) => next[key] > (old[key] ?? own ?? -Infinity)),
    ...upperBounds.filter((key) => next[key] < (old[key] ?? own ?? Infinity)),
    ...otherLimits.filter((key) => key in next && !isDeepStrictEqual(next[key], old[key])),
  ].map((key) => `${path} has a stricter ${key}`);
}

function compareFields(old: Json, next: Json, side: Side, path: string): string[] {
  const problems = Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
    next.properties?.[name] === undefined
      ? [`${path}.${name} is gone`]
      : compareSchemas(field, next.properties[name], side, `${path}.${name}`),
  );
  const [wasRequired, isRequired]: [string[], string[]] = [old.required ?? [], next.required ?? []];
  if (side === 'input') {
    const added = isRequired.filter((name) => !wasRequired.includes(name));
    problems.push(...added.map((name) => `${path}.${name} is now required`));
    const anyName = { type: 'string' };
    problems.push(...compareSchemas(old.propertyNames ?? anyName, next.propertyNames ?? anyName, side, `${path} key`));
  } else {
    const loosened = wasRequired.filter((name) => next.properties?.[name] && !isRequired.includes(name));
    problems.push(...loosened.map((name) => `${path}.${name} may now be missing`));
  }
  const [oldRest, nextRest] = [old.additionalProperties ?? true, next.additionalProperties ?? true];
  const isRecord = oldRest !== true && oldRest !== false;
  if (isRecord || (side === 'input' && oldRest !== nextRest)) {
    problems.push(...compareSchemas(oldRest, nextRest, side, `${path}.*`));
  }
  return problems;
}

function compareItems(old: Json, next: Json, side: Side, path: string): string[] {
  const places = Math.max(old.prefixItems?.length ?? 0, next.prefixItems?.length ?? 0);
  const itemOf = (schema: Json, index: number): Json => schema.prefixItems?.[index] ?? schema.items ?? true;
  // One place past the fixed ones stands for all the rest.
  return Array.from({ length: places + 1 }).flatMap((_, index) =>
    compareSchemas(itemOf(old, index), itemOf(next, index), side, `${path}[${index < places ? index : ''}]`),
  );
}
