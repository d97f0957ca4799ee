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

interface Range {
  readonly name: string;
  readonly category: string;
  readonly description: string;
  readonly unit: string;
  readonly default: number;
  readonly min: number;
  readonly max: number;
}

export function integerConstant(range: Range): Constant<number> {
  return { ...range, type: 'integer' };
}

/** The reading side of the constants cache. */
export interface ConstantReader {
  get<Value extends ConstantValue>(constant: Constant<Value>): Value;
  /** Calls `onChange` after each change of the constant, made on any node. */
  subscribe(constant: Constant, onChange: () => void): () => void;
}
