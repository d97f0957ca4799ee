import type { OutputOf } from '../session/session.ts';

export type Constant = OutputOf<'constants.list'>['constants'][number];
export type Value = Constant['value'];

export function formatValue(value: Value): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return String(value);
}

/** What a field holds, as a value; undefined if the constant does not allow it. */
export function parseValue({ type, min, max }: Constant, text: string): Value | undefined {
  if (type === 'boolean') return text === 'true';
  // Stricter than Number, which reads "" as 0 and "1.000" as a whole 1.
  if (!(type === 'integer' ? /^-?\d+$/ : /^-?\d*\.?\d+$/).test(text.trim())) return undefined;
  const value = Number(text);
  return value >= Number(min ?? -Infinity) && value <= Number(max ?? Infinity) ? value : undefined;
}

export function describeRange({ min, max }: Constant): string {
  return `${min ?? '−∞'} to ${max ?? '∞'}`;
}
