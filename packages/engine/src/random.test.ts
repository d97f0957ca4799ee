import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { hashSeed, makeRandom } from './random.ts';

const seed = 'ab'.repeat(32);

test('numbers are the words of SHA-256 in counter mode, so that anyone can check a deal', () => {
  const random = makeRandom(seed, 'setup');
  const bytes = Buffer.concat([0, 1].map((block) => createHash('sha256').update(`${seed}:setup:${block}`).digest()));
  const words = Array.from({ length: 16 }, (_, index) => bytes.readUInt32BE(4 * index));
  expect(words.map(() => random(2 ** 32))).toEqual(words);
});

test('a bound that does not divide the word range favours no numbers', () => {
  const random = makeRandom(seed, 'fairness');
  const low = Array.from({ length: 3000 }, () => random(3 * 2 ** 30)).filter((drawn) => drawn < 2 ** 30);
  expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
});

test("a seed's hash is the SHA-256 of its 32 bytes", () => {
  expect(hashSeed(seed)).toBe(createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex'));
});
