import { expect, test } from 'vitest';
import { outline } from './outline.ts';

test('a drawing is told by its largest strokes first, without what the eraser did', () => {
  const ring = [2, 0, 400, 20, 480, 20, 480, 100, 400, 100, 400, 25];
  const ground = [4, 0, 10, 480, 500, 470];
  const told = outline([[1, 0, 256, 256], ring, [0, 2, 9, 9], ground], (key, values) =>
    values ? `${Object.values(values).join(' ')}.` : key,
  );
  expect(told).toBe('3. colour.green across large 7. colour.red loop small 2. colour.black dot small 4.');
});
