import { expect, it } from 'vitest';
import { z } from 'zod';
import { compareSchemas } from './schemas.ts';

const text = z.string();
const [ab, abc] = [z.enum(['a', 'b']), z.enum(['a', 'b', 'c'])];
const variant = (type, fields = {}) => z.object({ type: z.literal(type), ...fields });
const union = z.union([variant('a', { x: text }), variant('b')]);

// The change, the schemas before and after it, and the sides that it breaks.
it.each([
  ['a new optional field', z.object({}), z.object({ x: text.optional() }), []],
  ['a new required field', z.object({}), z.object({ x: text }), ['input']],
  ['a field made optional', z.object({ x: text }), z.object({ x: text.optional() }), ['output']],
  ['a removed field', z.object({ x: text.optional() }), z.object({}), ['input', 'output']],
  ['unknown keys refused', z.object({}), z.strictObject({}), ['input']],
  ['another type', text, z.int(), ['input', 'output']],
  ['fractions allowed', z.int(), z.number(), ['output']],
  ['fractions refused', z.number(), z.int(), ['input']],
  ['null allowed', text, text.nullable(), ['output']],
  ['null refused', text.nullable(), text, ['input']],
  ['anything allowed', text, z.unknown(), ['output']],
  ['a type for what had none', z.unknown(), text, ['input']],
  ['a new enum value', ab, abc, []],
  ['a removed enum value', abc, ab, ['input', 'output']],
  ['an enum for any text', text, ab, ['input']],
  ['any text for an enum', ab, text.max(10), []],
  ['another literal', z.literal(1), z.literal(2), ['input', 'output']],
  ['a wider range', z.int().min(1).max(5), z.int().min(0).max(9), []],
  ['a higher minimum', z.int().min(0), z.int().min(1), ['input']],
  ['a bound made exclusive', z.number().min(0), z.number().gt(0), ['input']],
  ['a new limit on a list', z.array(text), z.array(text).max(3), ['input']],
  ['a new pattern', text, text.regex(/^a/), ['input']],
  ['another default', z.int().default(1), z.int().default(2), ['input']],
  ['retyped items', z.array(text), z.array(z.int()), ['input', 'output']],
  ['a retyped place of a tuple', z.tuple([text, text]), z.tuple([text, z.int()]), ['input', 'output']],
  ['retyped values of a record', z.record(text, text), z.record(text, z.int()), ['input', 'output']],
  ['shorter keys of a record', z.record(text, text), z.record(text.max(3), text), ['input']],
  ['a new member of a union', union, z.union([variant('c'), ...union.options]), []],
  ['a removed member of a union', union, variant('b'), ['input', 'output']],
  ['a field removed from a member', union, z.union([variant('a'), variant('b')]), ['input', 'output']],
  ['a second shape', variant('a', { x: text }), union, ['output']],
])('judges %s', (_change, before, after, broken) => {
  const breaks = (io) => compareSchemas(z.toJSONSchema(before, { io }), z.toJSONSchema(after, { io }), io, 'it');
  expect(['input', 'output'].filter((side) => breaks(side).length > 0)).toEqual(broken);
});
