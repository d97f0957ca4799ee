// What the rules and the board both know about pages.

/** `[colour, width, x, y, x, y, …]`. The first two are places in `colours` and `widths`. One point makes a dot. */
export type Stroke = readonly number[];
export type Drawing = readonly Stroke[];
export type Point = readonly [x: number, y: number];

/** The paper is a square of this many points a side. */
export const side = 512;

/** The largest album, of 33 full drawings, must fit in one view. */
export const limits = { text: 100, strokes: 700, points: 3000, movesPerPage: 100 } as const;

/** The first is the paper's own, so it erases. */
export const colours = [
  { name: 'eraser', paint: '#fffdf6' },
  { name: 'black', paint: '#2b1c10' },
  { name: 'red', paint: '#d43d2a' },
  { name: 'yellow', paint: '#f2b51d' },
  { name: 'green', paint: '#2f9450' },
  { name: 'blue', paint: '#2676c9' },
  { name: 'purple', paint: '#8447b0' },
  { name: 'pink', paint: '#f293ae' },
  { name: 'brown', paint: '#96602f' },
] as const;

export const widths = [
  { name: 'fine', size: 6 },
  { name: 'broad', size: 16 },
  { name: 'huge', size: 48 },
] as const;

export function pointsOf(stroke: Stroke): Point[] {
  return Array.from({ length: stroke.length / 2 - 1 }, (_, at) => [stroke[2 * at + 2] ?? 0, stroke[2 * at + 3] ?? 0]);
}

export function countPoints(drawing: Drawing): number {
  return drawing.reduce((count, stroke) => count + stroke.length / 2 - 1, 0);
}

function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = Math.min(Math.max(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.hypot(x - fromX - along * dx, y - fromY - along * dy);
}

/** Leaves out points without which the line moves by no more than `tolerance` (Ramer, Douglas and Peucker). */
export function simplify(stroke: Stroke, tolerance: number): Stroke {
  const points = pointsOf(stroke);
  const at = (index: number): Point => points[index] as Point;
  const kept = new Set([0, points.length - 1]);
  const spans: [number, number][] = [[0, points.length - 1]];
  for (const [first, last] of spans) {
    let furthest = { index: first, distance: tolerance };
    for (let index = first + 1; index < last; index++) {
      const distance = distanceToSegment(at(index), at(first), at(last));
      if (distance > furthest.distance) furthest = { index, distance };
    }
    if (furthest.index === first) continue;
    kept.add(furthest.index);
    spans.push([first, furthest.index], [furthest.index, last]);
  }
  return [...stroke.slice(0, 2), ...points.filter((_, index) => kept.has(index)).flat()];
}

/** A drawing with too many points keeps every stroke, and loses its finest detail. */
export function fit(drawing: Drawing): Drawing {
  let fitted = drawing;
  for (let tolerance = 1; countPoints(fitted) > limits.points && tolerance < 2 * side; tolerance *= 1.3)
    fitted = fitted.map((stroke) => simplify(stroke, tolerance));
  return fitted;
}
