export type ConstantValue = number | boolean;

/** A value that administrators tune. Each component declares its own, and the declaration is the key to read it by. */
export interface Constant<Value extends ConstantValue = ConstantValue> {
  /** As `match.idleSeconds`. Part of the public interface. */
  readonly name: string;
  readonly category: string;
  readonly description: string;
  readonly type: 'integer' | 'number' | 'boolean';
  readonly unit: string | null;
  readonly default: Value;
  readonly min: number | null;
  readonly max: number | null;
}

type Range = Omit<Constant<number>, 'type'> & { readonly unit: string; readonly min: number; readonly max: number };

export function integerConstant(range: Range): Constant<number> {
  return { ...range, type: 'integer' };
}

export function booleanConstant(
  setting: Pick<Constant<boolean>, 'name' | 'category' | 'description' | 'default'>,
): Constant<boolean> {
  return { ...setting, type: 'boolean', unit: null, min: null, max: null };
}

export interface ListedConstant extends Constant {
  readonly value: ConstantValue;
  /** The id of its last change, or 0. */
  readonly version: number;
  readonly changedBy: string | null;
  readonly changedAt: number | null;
}

/** The part of `Constants` that other components need. */
export interface ConstantReader {
  get<Value extends ConstantValue>(constant: Constant<Value>): Value;
  /** Calls `onChange` after each change of the constant, made on any node. */
  subscribe(constant: Constant, onChange: () => void): () => void;
}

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
