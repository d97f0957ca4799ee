import { expect, test } from 'vitest';
import { confine, fit, include, nextToward, pan, toScreen, toWorld, zoom } from './camera.ts';

const size = { width: 340, height: 240 };
const camera = { x: 10, y: -20, scale: 2 };
const places = [
  { x: -300, y: 40 },
  { x: 500, y: -90 },
  { x: 0, y: 700 },
];

test('zooming leaves what is under the fingers where it is', () => {
  const fingers = { x: 30, y: 200 };
  expect(toWorld(zoom(camera, size, fingers, 8), size, fingers)).toEqual(toWorld(camera, size, fingers));
});

test('the world follows a finger exactly', () => {
  const before = toScreen(camera, size, places[0]);
  expect(toScreen(pan(camera, { x: 12, y: -8 }), size, places[0])).toEqual({ x: before.x + 12, y: before.y - 8 });
});

test('a fitted camera shows every place, and has a scale even for one place or no room', () => {
  const pixels = places.map((place) => toScreen(fit(places, size), size, place));
  expect(pixels.filter(({ x, y }) => x < 0 || y < 0 || x > size.width || y > size.height)).toEqual([]);
  expect(fit([places[0]], { width: 0, height: 0 }).scale).toBe(1);
});

test('the camera cannot leave the planets behind', () => {
  expect(confine({ x: 9000, y: -9000, scale: 3 }, places)).toEqual({ x: 500, y: -90, scale: 3 });
});

test('the camera moves only for a place that is out of view', () => {
  expect(include(camera, size, [{ x: 20, y: -10 }])).toEqual(camera);
  const moved = include(camera, size, [places[1]]);
  expect(moved.scale).toBe(camera.scale);
  expect(toScreen(moved, size, places[1]).x).toBeLessThan(size.width);
});

test('an arrow key goes to the next place that way, and nowhere from the edge', () => {
  expect(nextToward(places, places[0], { x: 1, y: 0 })).toBe(places[1]);
  expect(nextToward(places, places[0], { x: 0, y: 1 })).toBe(places[2]);
  expect(nextToward(places, places[0], { x: -1, y: 0 })).toBeUndefined();
});
