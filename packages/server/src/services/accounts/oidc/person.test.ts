import { nameSchema } from '@parlour/protocol';
import { expect, it } from 'vitest';
import { numberedName, readPerson } from './person.ts';

const read = (...sources: Record<string, unknown>[]) => readPerson('https://id.example.org', '1', sources);
const email = 'ada@example.org';

it.each([
  [{ email: ' Ada@Example.org', email_verified: true }, email],
  [{ email, email_verified: 'true' }, email],
  [{ email, xms_edov: true }, email],
  [{ email, email_verified: false, xms_edov: true }, undefined],
  [{ email, email_verified: 'false' }, undefined],
  [{ email }, undefined],
  [{ email: 'a@example.org, b@example.org', email_verified: true }, undefined],
])('takes from %o the address %s', (claims, expected) => expect(read(claims).email).toBe(expected));

it('does not let one source vouch for the address in another', () => {
  expect(read({ email_verified: true }, { email }).email).toBeUndefined();
});

it.each([
  [{ name: 'Ada L', given_name: 'Ada' }, 'Ada'],
  [{ name: 'Ada L', preferred_username: email }, 'Ada L'],
  [{ name: 'x'.repeat(5000) }, 'x'.repeat(19)],
  [{ name: 'two\nlines', nickname: 7 }, undefined],
])('takes a name from claims (%#)', (claims, expected) => expect(read(claims).name).toBe(expected));

it('keeps a numbered name within the limit', () => {
  expect(nameSchema.parse(numberedName('👩‍👩‍👧'.repeat(24), 9999))).toBe(`${'👩‍👩‍👧'.repeat(19)} 9999`);
});
