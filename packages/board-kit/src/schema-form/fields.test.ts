import { expect, test } from 'vitest';
import { z } from 'zod';
import { fieldOf, startingValue } from './fields.ts';

const formOf = (schema: z.ZodType) => fieldOf(z.toJSONSchema(schema, { io: 'input' }));

test.each([
  [z.boolean(), { kind: 'boolean' }],
  [z.int().positive(), { kind: 'number', whole: true, min: 1, max: undefined }],
  [z.string().max(80).nullable().describe('Why'), { kind: 'text', max: 80, description: 'Why' }],
  [z.union([z.literal(1), z.literal('many')]), { kind: 'choice', choices: [{ value: 1 }, { value: 'many' }] }],
  [z.array(z.enum(['a', 'b'])), { kind: 'choices' }],
  [z.array(z.string()), { kind: 'lines' }],
  [z.union([z.object({ answer: z.string() }), z.object({ vote: z.int() })]), { kind: 'either' }],
  [z.record(z.string(), z.int()), { kind: 'json' }],
  [z.enum(['a']).meta({ id: 'shared', title: 'Shared' }), { kind: 'choice', title: 'Shared' }],
])('a schema gets the control that suits it (%#)', (schema, field) => {
  expect(formOf(z.object({ only: schema })).fields).toMatchObject([field]);
});

test('an untouched form is valid, and leaves defaults to the server', () => {
  const schema = z.object({
    type: z.literal('deal'),
    wild: z.boolean(),
    pace: z.enum(['slow', 'fast']),
    rounds: z.int().default(3),
    note: z.string().optional(),
  });
  expect(startingValue(formOf(schema))).toEqual({ type: 'deal', wild: false, pace: 'slow' });
});

test('a schema that refers to itself ends in a field for JSON', () => {
  expect(JSON.stringify(fieldOf({ properties: { next: { $ref: '#' } } }))).toContain('"kind":"json"');
});
