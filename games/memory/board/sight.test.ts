import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pitchWithin, placesInSight, sidesWithMore } from './sight.ts';

test('every card in the window is drawn, and never more than 750, at any size, zoom and scroll', () => {
  const frames = fc.record({ size: fc.integer({ min: 2, max: 300 }), width: fc.integer({ min: 200, max: 700 }) });
  const percent = fc.integer({ min: 0, max: 100 });
  fc.assert(
    fc.property(frames, fc.integer({ min: 1, max: 500 }), percent, percent, (frame, wanted, across, down) => {
      const pitch = pitchWithin(frame, wanted);
      const slack = Math.max(0, pitch * frame.size - frame.width);
      const [left, top] = [(slack * across) / 100, (slack * down) / 100];
      const lineAt = (pixel: number) => Math.floor(pixel / pitch);
      const drawn = placesInSight(frame, pitch, { row: lineAt(top), column: lineAt(left) });

      expect(drawn.length).toBeLessThanOrEqual(750);
      for (const y of [top, top + frame.width - 1]) {
        for (const x of [left, left + frame.width - 1]) expect(drawn).toContain(lineAt(y) * frame.size + lineAt(x));
      }
    }),
    { seed: 66 },
  );
});

test('a board that does not fit starts with a card cut in half, and says on which sides there is more', () => {
  for (let width = 200; width <= 700; width += 7) {
    for (let size = 2; size <= 20; size++) {
      const frame = { size, width };
      const pitch = pitchWithin(frame);
      const fits = pitch === width / size;
      expect((width / pitch + 0.25) % 1).toBeCloseTo(fits ? 0.25 : 0.75);
      expect(sidesWithMore(frame, pitch, { top: 0, left: 0 })).toEqual(fits ? [] : ['right', 'bottom']);
    }
  }
  expect(sidesWithMore({ size: 9, width: 300 }, 40, { top: 60, left: 30 })).toEqual(['top', 'right', 'left']);
});
