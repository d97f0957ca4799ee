import { distance, type Point } from '../space.ts';
import { between } from './camera.ts';

/** A corner of a cell. The side from it to the next corner faces `neighbour`, or empty space if that is null. */
interface Corner extends Point {
  readonly neighbour: number | null;
}

export type Cell = readonly Corner[];

const sidesOfCircle = 36;

/** The Voronoi cell of each place, cut off at `reach`. Cells of one owner join up as its territory. */
export function cellsOf(places: readonly Point[], reach: number): Cell[] {
  return places.map((place, index) => {
    let cell: Cell = Array.from({ length: sidesOfCircle }, (_, side) => {
      const angle = (2 * Math.PI * side) / sidesOfCircle;
      return { x: place.x + reach * Math.cos(angle), y: place.y + reach * Math.sin(angle), neighbour: null };
    });
    for (const [neighbour, other] of places.entries()) {
      if (neighbour !== index && distance(place, other) < 2 * reach) cell = cut(cell, place, other, neighbour);
    }
    return cell;
  });
}

/** The part of a cell that is nearer to `place` than to `other`. */
function cut(cell: Cell, place: Point, other: Point, neighbour: number): Cell {
  const beyond = (point: Point): number => distance(point, place) ** 2 - distance(point, other) ** 2;
  return cell.flatMap((corner, index) => {
    const next = cell[(index + 1) % cell.length] ?? corner;
    const [here, there] = [beyond(corner), beyond(next)];
    if (here > 0 === there > 0) return here > 0 ? [] : [corner];
    const crossing = between(corner, next, here / (here - there));
    return here > 0 ? [{ ...crossing, neighbour: corner.neighbour }] : [corner, { ...crossing, neighbour }];
  });
}
