import { expect, test } from 'vitest';
import { Outbox } from './outbox.ts';

const awaited = { id: 'm', turn: 3, seat: 0 };
const free = { ...awaited, mayMove: [0] };

function open() {
  const inputs = [];
  const call = async (_command, input) => {
    inputs.push(input);
    if (input.move === 'late') throw new Error('Too late');
  };
  return { inputs, outbox: new Outbox({ call }) };
}

test("an awaited seat's second tap is dropped", async () => {
  const { inputs, outbox } = open();
  expect(await Promise.all([outbox.send(awaited, 'a'), outbox.send(awaited, 'b')])).toEqual([true, false]);
  expect(inputs).toEqual([{ matchId: 'm', turn: 3, move: 'a' }]);
});

test('a refused free move stays explained, in any turn, while those behind it are played', async () => {
  const { outbox } = open();
  expect(await Promise.all([outbox.send(free, 'late'), outbox.send(free, 'a')])).toEqual([false, true]);
  expect(outbox.sent.value).toEqual({ pending: [], failure: { error: new Error('Too late'), turn: null } });
});

test('fifty free moves may wait, each with an id of its own, and the next is refused aloud', async () => {
  const { inputs, outbox } = open();
  const played = await Promise.all(Array.from({ length: 51 }, () => outbox.send(free, 'a')));
  expect(played.indexOf(false)).toBe(50);
  expect(new Set(inputs.map(({ requestId }) => requestId)).size).toBe(50);
  expect(outbox.sent.value.failure?.error).toMatchObject({ key: 'error.rate_limited' });
});
