import { pick, type Random } from '../random.ts';
import type { Rules } from '../rules.ts';
import { type JsonSchema, jsonSchemaOf, parse, type Schema } from '../schemas.ts';

interface Shape {
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly items?: Shape;
  readonly prefixItems?: readonly Shape[];
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly minimum?: number;
  readonly maximum?: number;
}

/** From the least value up, and mostly near it: a schema often allows far more than the rules do. */
function between(least: number, most: number, random: Random): number {
  return least + random(Math.min(Math.floor(most - least) + 1, pick([3, 10, 10, 100, 1000], random)));
}

function sampleNumber({ minimum = -Infinity, maximum = Infinity }: Shape, random: Random): number {
  const least = minimum < -1000 ? Math.min(0, maximum) : minimum;
  return between(least, maximum, random);
}

/** A random value in the shape of a JSON Schema. It knows only the common keywords, so validate what it gives. */
function sample(shape: Shape, random: Random): unknown {
  if ('const' in shape) return shape.const;
  if (shape.enum) return pick(shape.enum, random);
  const choices = shape.anyOf ?? shape.oneOf;
  if (choices) return sample(pick(choices, random), random);
  switch (pick([shape.type].flat(), random)) {
    case 'boolean':
      return random(2) === 1;
    case 'integer':
    case 'number':
      return sampleNumber(shape, random);
    case 'string': {
      const length = between(
        shape.minLength ?? 1,
        Math.min(shape.maxLength ?? 12, (shape.minLength ?? 0) + 12),
        random,
      );
      return Array.from({ length }, () => pick([...'abcdefghijklmnopqrstuvwxyz'], random)).join('');
    }
    case 'array': {
      if (shape.prefixItems) return shape.prefixItems.map((item) => sample(item, random));
      const length = between(shape.minItems ?? 0, Math.min(shape.maxItems ?? 4, (shape.minItems ?? 0) + 4), random);
      return Array.from({ length }, () => sample(shape.items ?? {}, random));
    }
    case 'object': {
      const fields = Object.entries(shape.properties ?? {});
      const given = fields.filter(([key]) => shape.required?.includes(key) || random(2) === 1);
      return Object.fromEntries(given.map(([key, field]) => [key, sample(field, random)]));
    }
    default:
      return null;
  }
}

const shapes = new WeakMap<Schema, JsonSchema | null>();

/** Up to `count` values that pass a schema. None if it cannot describe itself. */
export function samplesOf(schema: Schema | undefined, count: number, random: Random): unknown[] {
  if (!schema) return [];
  if (!shapes.has(schema)) shapes.set(schema, jsonSchemaOf(schema, 'input'));
  const shape = shapes.get(schema);
  if (!shape) return [];
  return Array.from({ length: count }, () => sample(shape, random)).filter((value) => 'value' in parse(schema, value));
}

/** Moves that may be legal or not: the game's own examples, or else some made from its schema. */
export function guessMoves(rules: Rules, view: unknown, seat: number, random: Random): readonly unknown[] {
  return rules.testing?.moves?.(view, seat, random) ?? samplesOf(rules.schemas?.move, 6, random);
}
