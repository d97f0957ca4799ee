import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { nameSchema } from './names.ts';

const seeded = { seed: 24, numRuns: 300 };
const family = '👨‍👩‍👧‍👦';
const kiss = '👩🏽‍❤️‍💋‍👨🏿';
const scotland = '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}';
const character = fc.constantFrom('a', 'é', 'e\u0301', '王', 'م', '한', '<', '🇫🇷', '1️⃣', family, kiss, scotland);

function problemWith(name) {
  return nameSchema
    .safeParse(name)
    .error?.issues.map(({ message }) => message)
    .join('; ');
}

describe('a name', () => {
  it.each([
    '王小明',
    'محمد علي',
    'علی\u200Cرضا',
    '\u200Fשָּׁלוֹם',
    'लक्ष्मी',
    'ကျော်မြှော်',
    'བསྒྲུབས',
    'น้ำผึ้ง',
    'Nguye\u0302\u0303n',
    '<b>Ada</b>',
    "'; drop table x; --",
    family,
    scotland,
  ])('comes back whole: %s', (name) => {
    expect(nameSchema.parse(name)).toBe(name);
  });

  it('is trimmed, and its runs of spaces become one', () => {
    expect(nameSchema.parse('  Ada \t\u00A0\u3000King\n')).toBe('Ada King');
  });

  it.each([
    ['', /visible/],
    ['   ', /visible/],
    ['\u3164', /visible/],
    ['\u115F\u1160\uFFA0', /visible/],
    ['\u2800 \u2800', /visible/],
    ['\u200B\u200D\u2060', /visible/],
    ['\u0301\uFE0F', /visible/],
    ['A\0da', /control/],
    ['A\nda', /control/],
    ['A\u2028da', /control/],
    ['\u001B[31mAda', /control/],
    ['A\u202Eda', /direction/],
    ['A\u2067da', /direction/],
    ['Ada\uD83D', /surrogate/],
    [`A${'\u0301'.repeat(7)}`, /combining/],
    [`A${'\u0301\u200D'.repeat(7)}`, /combining/],
    [`${'👨\u200D'.repeat(20)}👨`, /combining/],
  ])('is refused with the reason: %j', (name, reason) => {
    expect(problemWith(name)).toMatch(reason);
  });

  it('is refused once, by its length alone, when it is huge', () => {
    expect(problemWith('\0'.repeat(60_000))).toBe('A name can have at most 24 characters');
  });

  it('is measured in the characters that a reader sees', () => {
    expect(nameSchema.parse(kiss.repeat(24))).toBe(kiss.repeat(24));
    fc.assert(
      fc.property(fc.array(character, { minLength: 1, maxLength: 40, size: 'max' }), (characters) => {
        const name = characters.join('');
        if (characters.length <= 24) expect(nameSchema.parse(name)).toBe(name);
        else expect(problemWith(name)).toContain(`this one has ${characters.length}`);
      }),
      seeded,
    );
  });

  it('once accepted, is accepted again unchanged and survives UTF-8', () => {
    const awkward = fc.constantFrom(' ', '\t', '\u00A0', '\uFEFF', '\u200B', '\0', '\uD83D', '\u0301');
    const unit = fc.oneof(character, awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        const { success, data: name } = nameSchema.safeParse(text);
        fc.pre(success);
        expect(nameSchema.parse(name)).toBe(name);
        expect(new TextDecoder().decode(new TextEncoder().encode(name))).toBe(name);
        expect(name).not.toMatch(/^\s|\s$|\s\s|\p{Cc}/u);
      }),
      seeded,
    );
  });

  it.each(['input', 'output'])('is described in JSON Schema, as %s', (io) => {
    expect(z.toJSONSchema(nameSchema, { io })).toMatchObject({
      type: 'string',
      description: expect.stringContaining('24 visible'),
    });
  });
});
