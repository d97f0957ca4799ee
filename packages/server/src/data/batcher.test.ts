import { expect, test } from 'vitest';
import { DatabaseUnavailable } from '../db/database.ts';
import { Batcher } from './batcher.ts';

test('items that arrive together leave as one call, and each gets its own answer', async () => {
  const calls = [];
  const batcher = new Batcher(async (items) => {
    calls.push(items);
    return items.map((item) => item * 10);
  });
  expect(await Promise.all([1, 2, 3].map((item) => batcher.add(item)))).toEqual([10, 20, 30]);
  expect(calls).toEqual([[1, 2, 3]]);
});

test('an item at fault fails alone', async () => {
  const batcher = new Batcher(async (items) => {
    if (items.includes('bad')) throw new Error('constraint');
    return items;
  });
  const outcomes = await Promise.allSettled(['a', 'b', 'bad', 'c', 'd'].map((item) => batcher.add(item)));
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual(['a', 'b', 'constraint', 'c', 'd']);
});

test('a batch whose fate is unknown is not sent again', async () => {
  let calls = 0;
  const batcher = new Batcher(async () => {
    calls++;
    throw new DatabaseUnavailable('gone');
  });
  const outcomes = await Promise.allSettled([batcher.add(1), batcher.add(2)]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(calls).toBe(1);
});
