import type { Constant, ConstantValue } from './constant.ts';

const typeNames = { integer: 'a whole number', number: 'a number', boolean: 'true or false' } as const;

function hasType({ type }: Constant, value: unknown): value is ConstantValue {
  if (type === 'boolean') return typeof value === 'boolean';
  return type === 'integer' ? Number.isInteger(value) : Number.isFinite(value);
}

/** The nearest value that the declaration allows. What an earlier release stored may no longer fit. */
export function nearestAllowed(constant: Constant, value: unknown): ConstantValue {
  if (!hasType(constant, value)) return constant.default;
  if (typeof value === 'boolean') return value;
  return Math.min(Math.max(value, constant.min ?? -Infinity), constant.max ?? Infinity);
}

export function isAllowed(constant: Constant, value: unknown): value is ConstantValue {
  return nearestAllowed(constant, value) === value;
}

/** As "match.idleSeconds must be a whole number, at least 2 and at most 86400". */
export function describeAllowed({ name, type, min, max }: Constant): string {
  const bounds = [...(min === null ? [] : [`at least ${min}`]), ...(max === null ? [] : [`at most ${max}`])];
  return `${name} must be ${typeNames[type]}${bounds.length > 0 ? `, ${bounds.join(' and ')}` : ''}`;
}

export interface Problem {
  readonly path: string;
  readonly message: string;
}

/** Whether the name or the value is wrong, and why. A null value asks for the default. */
export function findProblem(constant: Constant | undefined, name: string, value: unknown): Problem | null {
  if (!constant) return { path: 'name', message: `There is no constant named ${name}` };
  return value === null || isAllowed(constant, value) ? null : { path: 'value', message: describeAllowed(constant) };
}
