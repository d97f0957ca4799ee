import type { Point } from '../space.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The place in the world that is at the middle of the map, and how many pixels a unit of the world takes. */
export interface Camera extends Point {
  readonly scale: number;
}

/** In pixels: room round the outermost planets for their labels. */
const margin = 48;

export function toScreen({ x, y, scale }: Camera, { width, height }: Size, place: Point): Point {
  return { x: (place.x - x) * scale + width / 2, y: (place.y - y) * scale + height / 2 };
}

export function toWorld({ x, y, scale }: Camera, { width, height }: Size, pixel: Point): Point {
  return { x: (pixel.x - width / 2) / scale + x, y: (pixel.y - height / 2) / scale + y };
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function boundsOf(places: readonly Point[]): { least: Point; most: Point } {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return { least: { x: Math.min(...xs), y: Math.min(...ys) }, most: { x: Math.max(...xs), y: Math.max(...ys) } };
}

/** The closest camera that shows all of `places`. */
export function fit(places: readonly Point[], { width, height }: Size): Camera {
  const { least, most } = boundsOf(places);
  const scaleFor = (pixels: number, units: number): number => Math.max(pixels - 2 * margin, 1) / Math.max(units, 1);
  const scale = Math.min(scaleFor(width, most.x - least.x), scaleFor(height, most.y - least.y));
  return { ...between(least, most, 0.5), scale };
}

/** Moves the world with a finger. */
export function pan({ x, y, scale }: Camera, by: Point): Camera {
  return { x: x - by.x / scale, y: y - by.y / scale, scale };
}

/** Changes the scale, and leaves what is under `pixel` where it is. */
export function zoom(camera: Camera, size: Size, pixel: Point, scale: number): Camera {
  const held = toWorld(camera, size, pixel);
  return { ...between(held, camera, camera.scale / scale), scale };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Keeps the middle of the map among `places`, so that nobody is lost in empty space. */
export function confine(camera: Camera, places: readonly Point[]): Camera {
  const { least, most } = boundsOf(places);
  return { x: clamp(camera.x, least.x, most.x), y: clamp(camera.y, least.y, most.y), scale: camera.scale };
}

/** The least move that brings `places` into view, zooming out only if they do not fit. */
export function include(camera: Camera, size: Size, places: readonly Point[]): Camera {
  const { least, most } = boundsOf(places);
  const scale = Math.min(camera.scale, fit(places, size).scale);
  const [across, down] = [(size.width / 2 - margin) / scale, (size.height / 2 - margin) / scale];
  return {
    x: clamp(camera.x, most.x - across, least.x + across),
    y: clamp(camera.y, most.y - down, least.y + down),
    scale,
  };
}

/** The nearest of `places` that lies that way from `from`. One straight ahead is preferred to one at a slant. */
export function nextToward<Place extends Point>(places: readonly Place[], from: Point, way: Point): Place | undefined {
  const ahead = ({ x, y }: Point): number => (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = ({ x, y }: Point): number => Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
  const cost = (place: Point): number => ahead(place) + 2 * aside(place);
  return places.filter((place) => ahead(place) > 0).sort((a, b) => cost(a) - cost(b))[0];
}
