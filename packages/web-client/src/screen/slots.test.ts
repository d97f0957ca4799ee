import { expect, test } from 'vitest';
import { nextSlots, resultMs, type Slot } from './slots.ts';

/** A screen that is asked once a second. Tables are letters. */
function screen(keepMs = resultMs) {
  let slots: readonly Slot[] = [];
  let now = 0;
  const seenAt = new Map<string, number>();
  return (seconds: number, live: string, moving = live) => {
    for (let second = 0; second < seconds; second++) {
      now += 1000;
      slots = nextSlots(slots, { live: [...live], seenAt, keepMs, now });
      for (const { matchId, since } of slots) if (since === now || moving.includes(matchId)) seenAt.set(matchId, now);
    }
    return slots.map(({ matchId }) => matchId).join('');
  };
}

test('an ended table shows its result, and then gives its place to one that waits', () => {
  const after = screen();
  expect(after(1, 'abcdefg')).toBe('abcdef');
  expect(after(4, 'acdefg')).toBe('abcdef');
  expect(after(1, 'acdefg')).toBe('agcdef');
});

test('the last tables get the whole screen, and stay once they have ended', () => {
  const after = screen();
  after(1, 'abc');
  expect(after(5, 'c')).toBe('c');
  expect(after(60, '')).toBe('c');
});

test('a replay takes the place of its draw', () => {
  const after = screen();
  after(1, 'a');
  expect(after(4, 'b')).toBe('a');
  expect(after(1, 'b')).toBe('b');
});

test('an arena keeps a place for the next table', () => {
  const after = screen(20_000);
  after(1, 'ab');
  expect(after(10, 'b')).toBe('ab');
  expect(after(1, 'bc')).toBe('cb');
});

test('a quiet table gives way, but only if another waits', () => {
  const after = screen();
  expect(after(30, 'abcdef', 'abdef')).toBe('abcdef');
  expect(after(1, 'abcdefg', 'abdefg')).toBe('abgdef');
});

test('every table is shown in the end, however busy the first are', () => {
  const after = screen();
  const live = 'abcdefghijklmnopqrst';
  const seen = new Set(Array.from({ length: 150 }, () => [...after(1, live)]).flat());
  expect([...seen].sort().join('')).toBe(live);
});
