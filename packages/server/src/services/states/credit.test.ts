import fc from 'fast-check';
import { expect, test } from 'vitest';
import { creditOf } from './credit.ts';

const terms = { startingMs: 500, capMs: 2000, earnedMs: 30, earnedEveryMs: 100 };
const account = { kind: 'account', standing: 'active', creditMs: null, creditAt: 1000 } as const;

test('a new account starts with some credit, and earns more at each accrual up to the cap', () => {
  expect([1000, 1099, 1100, 1350, 1e9].map((now) => creditOf(account, terms, now))).toEqual([500, 500, 530, 590, 2000]);
});

test('a vacation spends it down to nothing, and a ban or closure freezes it', () => {
  const at = (standing, now) => creditOf({ ...account, standing, creditMs: 400 }, terms, now);
  expect([at('vacation', 1150), at('vacation', 9000), at('banned', 9000), at('closed', 9000)]).toEqual([
    250, 0, 400, 400,
  ]);
});

test('a guest has none', () => {
  expect(creditOf({ ...account, kind: 'guest' }, terms, 9000)).toBeNull();
});

test('storing the balance on the way neither gains nor loses any', () => {
  fc.assert(
    fc.property(fc.constantFrom('active', 'vacation'), fc.nat(5000), fc.nat(5000), (standing, first, second) => {
      const start = { ...account, standing };
      const creditAt = start.creditAt + first;
      const stored = { ...start, creditMs: creditOf(start, terms, creditAt), creditAt };
      expect(creditOf(stored, terms, creditAt + second)).toBe(creditOf(start, terms, creditAt + second));
    }),
    { seed: 1 },
  );
});
