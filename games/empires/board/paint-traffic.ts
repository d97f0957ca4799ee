// The part of the map that moves: fleets, battles and what the player is pointing at.
import type { Fleet, PlanetView } from '../schemas.ts';
import { distance, type Point, rangeOf } from '../space.ts';
import { at } from '../state.ts';
import { between, clamp } from './camera.ts';
import { alarm, colourOf, starlight } from './colours.ts';
import { isHostile } from './news.ts';
import {
  circle,
  detail,
  fill,
  halo,
  isOnSheet,
  noise,
  radiusOf,
  type Scene,
  type Sheet,
  segment,
  stroke,
} from './scene.ts';
import { originOf } from './selection.ts';
import type { Burst } from './traffic.ts';

/** The ends of a trip, at the edges of its planets. */
function laneOf({ pixelOf, scale }: Sheet, from: PlanetView, to: PlanetView): [Point, Point] {
  const [start, end] = [pixelOf(from), pixelOf(to)];
  const share = (planet: PlanetView): number => Math.min((radiusOf(planet, scale) + 5) / distance(start, end), 0.4);
  return [between(start, end, share(from)), between(end, start, share(to))];
}

/** A dart at `place`, which points the way of the lane. */
function traceDart(pen: CanvasRenderingContext2D, [start, end]: [Point, Point], place: Point, size: number): void {
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  for (const [turn, reach] of [
    [0, 1],
    [2.45, 1],
    [Math.PI, 0.35],
    [-2.45, 1],
  ] as const) {
    pen.lineTo(place.x + size * reach * Math.cos(heading + turn), place.y + size * reach * Math.sin(heading + turn));
  }
}

export function paintFleet(sheet: Sheet, { view, seat }: Scene, fleet: Fleet, flown: number): void {
  const { pen, scale } = sheet;
  const target = at(view.planets, fleet.to);
  const lane = laneOf(sheet, at(view.planets, fleet.from), target);
  const [start, end] = lane;
  if (!isOnSheet(sheet, end, distance(start, end) + 40)) return;
  const [place, colour, hostile] = [between(start, end, flown), colourOf(fleet.owner), isHostile(view, seat, fleet)];
  const size = clamp((4 + Math.log2(fleet.ships + 1)) * Math.sqrt(scale), 3, 15);
  const isClose = scale >= detail.numbers;

  if (hostile) {
    stroke(pen, { colour: alarm, width: 2, dash: [5, 4] }, () => {
      segment(pen, end, place);
      halo(pen, sheet.pixelOf(target), radiusOf(target, scale) + 9);
    });
  } else if (isClose) stroke(pen, { colour, alpha: 0.35 }, () => segment(pen, end, place));
  const tail = between(start, end, Math.max(flown - (3 * size) / distance(start, end), 0));
  stroke(pen, { colour, width: size / 2, alpha: 0.28 }, () => segment(pen, tail, place));
  fill(pen, colour, 1, () => traceDart(pen, lane, place, size));
  if (!isClose) return;
  pen.fillText(String(fleet.ships), place.x, place.y - size - 6);
}

export function paintBurst({ pen, pixelOf, scale }: Sheet, { view }: Scene, burst: Burst, age: number): void {
  const planet = at(view.planets, burst.planet);
  const [centre, radius] = [pixelOf(planet), radiusOf(planet, scale)];
  const reach = radius * (1 + 1.8 * Math.sqrt(age));
  fill(pen, starlight, 0.7 * (1 - age) ** 4, () => circle(pen, centre, radius * 1.2));
  stroke(pen, { colour: colourOf(burst.attacker), width: 3 * (1 - age), alpha: 1 - age }, () => {
    circle(pen, centre, reach);
    for (let spark = 0; spark < 10; spark++) {
      const [angle, length] = [0.63 * spark + planet.id, reach * (1 + 0.5 * noise(spark + planet.id))];
      const tip = { x: centre.x + length * Math.cos(angle), y: centre.y + length * Math.sin(angle) };
      segment(pen, between(centre, tip, 0.85), tip);
    }
  });
}

/** Standing orders, the selection with its range and route, and the marks of the keyboard and the guide. */
export function paintOrders(
  sheet: Sheet,
  { view, seat, selection, cursor, beacon }: Scene,
  dragged: Point | null,
): void {
  const { pen, pixelOf, scale } = sheet;
  const { planets, you, tuning } = view;

  function arrow(lane: [Point, Point], colour: string, width: number, alpha: number): void {
    stroke(pen, { colour, width, alpha, dash: [width, 2.5 * width] }, () => segment(pen, ...lane));
    fill(pen, colour, alpha, () => traceDart(pen, lane, lane[1], 3 + 2 * width));
  }

  function ring(id: number, gap: number, style: Parameters<typeof stroke>[1]): void {
    const planet = at(planets, id);
    stroke(pen, style, () => halo(pen, pixelOf(planet), radiusOf(planet, scale) + gap));
  }

  for (const planet of planets) {
    const to = planets[planet.standing?.to ?? -1];
    if (to) arrow(laneOf(sheet, planet, to), colourOf(seat), 1.5, 0.55);
  }
  if (beacon !== null) {
    ring(beacon, 13, { colour: starlight, width: 9, alpha: 0.2 });
    ring(beacon, 13, { colour: starlight, width: 2, dash: [2, 5] });
  }
  if (cursor !== null) ring(cursor, 12, { colour: '#ffdf94', width: 3 });
  if (!selection) return;

  ring(selection.planet, 8, { colour: starlight, width: 1.5 });
  const origin = at(planets, originOf(selection));
  if (!you || origin.owner !== seat) return;
  const traceRange = (): void => circle(pen, pixelOf(origin), rangeOf(tuning, you.levels) * scale);
  stroke(pen, { colour: starlight, alpha: 0.45, dash: [3, 6] }, traceRange);
  if (dragged) arrow([pixelOf(origin), dragged], starlight, 2.5, 1);
  else if (selection.step === 'send') arrow(laneOf(sheet, origin, at(planets, selection.planet)), starlight, 2.5, 1);
}
