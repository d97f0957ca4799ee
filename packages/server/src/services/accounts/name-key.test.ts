import fc from 'fast-check';
import { expect, it } from 'vitest';
import { nameKey } from './name-key.ts';

it.each([
  ['Ada', 'ADA'],
  ['Ada', 'Ａｄａ'],
  ['Ada', '𝐀𝐝𝐚'],
  ['Ada', 'A\u200Bd\u00ADa\u3164'],
  ['Ada L', 'Ada \u200B L\u2800'],
  ['Zoé', 'Zoe\u200D\u0301'],
  ['Straße', 'STRASSE'],
  ['STRAẞE', 'strasse'],
  ['οδυσσευς', 'ΟΔΥΣΣΕΥΣ'],
])('takes %s and %s for one name', (one, other) => expect(nameKey(one)).toBe(nameKey(other)));

it.each([
  ['Zoe', 'Zoé'],
  ['Ada L', 'AdaL'],
  ['王小明', '王晓明'],
])('tells %s from %s', (one, other) => expect(nameKey(one)).not.toBe(nameKey(other)));

it('is the same however a name is encoded, and whatever is hidden in it', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (name) => {
    expect(nameKey([...name.normalize('NFKD')].join('\u2060'))).toBe(nameKey(name));
  });
  fc.assert(property, { seed: 1 });
});
