import fc from 'fast-check';
import { expect, it } from 'vitest';
import { abridge } from './audit.ts';

it('keeps a small input as it is', () => {
  const input = { name: 'match.idleSeconds', changes: [{ value: 2, on: true, until: null }] };
  expect(abridge(input)).toEqual(input);
});

it('removes secrets at any depth', () => {
  const input = { currentPassword: 'a', list: [{ token: 'b', deep: { SECRET: ['c'] } }] };
  expect(JSON.stringify(abridge(input))).not.toMatch(/"[abc]"/);
});

it('cuts long text between characters, and says how long it was', () => {
  expect(abridge({ file: `a${'😀'.repeat(1000)}` })).toEqual({ file: `a${'😀'.repeat(249)}… (2001 characters)` });
});

it('stays small however many parts the input has', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), (part) => {
      const kept = JSON.stringify(abridge({ parts: Array(20_000).fill(part) }));
      expect(kept.length).toBeLessThan(32_000);
      expect(kept).toMatch(/\(\d+ more\)/);
    }),
    { seed: 1, numRuns: 20 },
  );
});
