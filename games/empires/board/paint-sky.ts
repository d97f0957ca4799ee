// The part of the map that changes only with the view or the camera: stars, territories and planets.
import { planetName } from '../names.ts';
import type { PlanetView } from '../schemas.ts';
import { isShielded } from '../sides.ts';
import { distance, type Point } from '../space.ts';
import { at } from '../state.ts';
import { colourOf, night, starlight } from './colours.ts';
import { globeOf } from './globes.ts';
import { circle, detail, fill, isOnSheet, noise, radiusOf, type Scene, type Sheet, stroke } from './scene.ts';
import { ownPlanets } from './selection.ts';
import type { Cell } from './territory.ts';

/** A square of sky, in pixels, that repeats as the map is moved. */
const starfield = { side: 1800, stars: 1500 };

export function paintSky(sheet: Sheet, scene: Scene, cells: readonly Cell[]): void {
  const shown = scene.view.planets.filter((planet) => isOnSheet(sheet, sheet.pixelOf(planet), 60 + 90 * sheet.scale));
  paintStars(sheet);
  const seen = shown.filter(({ ships }) => ships !== null);
  for (const owner of new Set(seen.map((planet) => planet.owner))) {
    const held = seen.filter((planet) => planet.owner === owner).map(({ id }) => at(cells, id));
    paintTerritory(sheet, scene, owner, held);
  }
  for (const planet of shown) paintPlanet(sheet, scene, planet);
  if (sheet.scale >= detail.numbers) for (const planet of shown) paintLabel(sheet, scene, planet);
  for (const seat of scene.view.empires.keys()) if (seat !== scene.seat) paintEmpireName(sheet, scene, seat);
}

/** They drift more slowly than the planets, which gives depth. */
function paintStars({ pen, width, height, pixelOf }: Sheet): void {
  const { side, stars } = starfield;
  const origin = pixelOf({ x: 0, y: 0 });
  const wrap = (value: number, length: number): number => ((value % length) + length) % length;
  pen.fillStyle = starlight;
  for (let star = 0; star < stars; star++) {
    const depth = noise(3 * star) ** 3;
    const x = wrap(noise(3 * star + 1) * side + origin.x * (0.03 + 0.1 * depth), side);
    const y = wrap(noise(3 * star + 2) * side + origin.y * (0.03 + 0.1 * depth), side);
    if (x > width || y > height) continue;
    pen.globalAlpha = 0.2 + 0.55 * depth;
    pen.fillRect(x, y, 0.9 + depth, 0.9 + depth);
  }
  pen.globalAlpha = 1;
}

/** What is in sight is lit, and what is owned has its empire's colour, with a border where the empire ends. */
function paintTerritory(sheet: Sheet, { view }: Scene, owner: number | null, cells: readonly Cell[]): void {
  const { pen, pixelOf, scale } = sheet;
  const colour = colourOf(owner);
  const isFar = scale < detail.numbers;
  fill(pen, colour, owner === null ? 0.06 : isFar ? 0.38 : 0.2, () => {
    for (const cell of cells) {
      for (const [index, { x, y }] of cell.map(pixelOf).entries()) pen[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    }
  });
  if (isFar && owner === null) return;

  // From afar there are thousands of sides, and a line of one device pixel is the cheapest to draw.
  const width = isFar || owner === null ? 1 / pen.getTransform().a : 1.5;
  stroke(pen, { colour, width, alpha: owner === null ? 0.12 : 0.65 }, () => {
    for (const cell of cells) {
      const corners = cell.map(pixelOf);
      pen.moveTo(at(corners, 0).x, at(corners, 0).y);
      for (const [side, { neighbour }] of cell.entries()) {
        const isInner = owner !== null && neighbour !== null && at(view.planets, neighbour).owner === owner;
        const { x, y } = at(corners, (side + 1) % corners.length);
        pen[isInner ? 'moveTo' : 'lineTo'](x, y);
      }
    }
  });
}

function paintPlanet({ pen, pixelOf, scale }: Sheet, { view }: Scene, planet: PlanetView): void {
  const { id, owner, ships, size, factories } = planet;
  const [centre, radius] = [pixelOf(planet), radiusOf(planet, scale)];
  const colour = colourOf(owner);
  if (scale < detail.numbers) {
    fill(pen, colour, owner !== null ? 1 : ships === null ? 0.3 : 0.65, () => circle(pen, centre, radius));
    return;
  }

  pen.globalAlpha = ships === null ? 0.3 : 1;
  pen.drawImage(globeOf(id), centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
  pen.globalAlpha = 1;
  if (owner === null) return;

  // The ring has a part for each factory that the planet can hold, lit once it is built.
  for (let part = 0; part < size; part++) {
    const angle = (share: number): number => 2 * Math.PI * ((part + share) / size - 0.25);
    const style = { colour, width: Math.min(1 + 2 * scale, 3.5), alpha: part < (factories ?? 0) ? 1 : 0.3 };
    stroke(pen, style, () => pen.arc(centre.x, centre.y, radius + 3.5, angle(0.1), angle(0.9)));
  }
  if (isShielded(at(view.empires, owner), view.tick)) {
    fill(pen, '#bfe6ff', 0.16, () => circle(pen, centre, radius + 10));
    stroke(pen, { colour: '#bfe6ff', alpha: 0.8 }, () => circle(pen, centre, radius + 10));
  }
}

/** The garrison, filled in on the viewer's own planets, and under it the name. */
function paintLabel({ pen, pixelOf, scale }: Sheet, { seat }: Scene, planet: PlanetView): void {
  const { id, owner, ships, turrets } = planet;
  const { x, y } = pixelOf(planet);
  const top = y + radiusOf(planet, scale) + 1;
  if (scale >= detail.names) {
    pen.font = '11px system-ui, sans-serif';
    pen.fillStyle = ships === null ? '#7c86a6' : '#cdd3e6';
    pen.fillText(planetName(id), x, top + (ships === null ? 9 : 24));
  }
  if (ships === null) return;

  const text = turrets && scale >= detail.names ? `${ships} ▴${turrets}` : String(ships);
  const [colour, isOwn] = [colourOf(owner), owner !== null && owner === seat];
  pen.font = '700 11px system-ui, sans-serif';
  const width = pen.measureText(text).width + 10;
  const trace = (): void => pen.roundRect(x - width / 2, top, width, 15, 7.5);
  fill(pen, isOwn ? colour : night, 0.92, trace);
  if (!isOwn) stroke(pen, { colour, alpha: owner === null ? 0.35 : 1 }, trace);
  pen.fillStyle = isOwn ? night : colour;
  pen.fillText(text, x, top + 8);
}

/** Over its most central planet, so that colour is not all that tells empires apart. */
function paintEmpireName({ pen, pixelOf, scale }: Sheet, { view, names }: Scene, seat: number): void {
  const planets = ownPlanets(view, seat);
  const spread = (from: Point): number => planets.reduce((sum, planet) => sum + distance(from, planet), 0);
  const [central] = planets.map((planet) => ({ planet, spread: spread(planet) })).sort((a, b) => a.spread - b.spread);
  if (!central) return;
  const { x, y } = pixelOf(central.planet);
  const isFar = scale < detail.numbers;
  const letters = [...(names[seat] ?? '')];
  const most = isFar ? 14 : 24;
  const name = letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
  const middle = y - radiusOf(central.planet, scale) - (isFar ? 8 : 15);
  pen.font = `italic 700 ${scale < detail.names ? 10 : 12}px Georgia, serif`;
  const width = pen.measureText(name).width + 8;
  fill(pen, night, 0.6, () => pen.roundRect(x - width / 2, middle - 7, width, 14, 4));
  pen.fillStyle = colourOf(seat);
  pen.fillText(name, x, middle);
}
