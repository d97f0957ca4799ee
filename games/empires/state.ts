import type { EmpiresOptions, EmpiresView, Fleet, Line, Own, Report, Standing, StandingOrder } from './schemas.ts';
import { limits, type Product } from './terms.ts';

export interface Planet {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly owner: number | null;
  readonly ships: number;
  readonly turrets: number;
  readonly factories: number;
  readonly population: number;
  readonly queued: Readonly<Record<Product, number>>;
  readonly standing: StandingOrder;
  /** Credits towards its next ship, while it makes ships. */
  readonly saved: number;
}

export interface Empire
  extends Readonly<Standing>,
    Readonly<Pick<Own, 'home' | 'credits' | 'researching' | 'levels' | 'points' | 'offersMade' | 'reports'>> {
  /** Each line keeps its hearers, so that a new ally cannot read what was said before. */
  readonly said: readonly (Line & { readonly hearers: readonly number[] })[];
}

export interface World extends Readonly<Pick<EmpiresView, 'tick' | 'tuning' | 'history' | 'hold' | 'ending'>> {
  readonly options: EmpiresOptions;
  readonly planets: readonly Planet[];
  readonly fleets: readonly Fleet[];
  /** By seat. */
  readonly empires: readonly Empire[];
}

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A world in the middle of a tick. Its planets and empires are copies, which each step changes in place. */
export interface Draft extends Writable<World> {
  planets: Writable<Planet>[];
  fleets: Fleet[];
  empires: Writable<Empire>[];
}

export const nothingQueued: Planet['queued'] = { factories: 0, turrets: 0, ships: 0 };
export const noStandingOrder: StandingOrder = { makes: 'credits', to: null, keep: 0 };

/** For a seat or a planet's id that is known to exist. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is nothing at ${index}`);
  return item;
}

export function withEmpire(world: World, seat: number, change: Partial<Empire>): World {
  return { ...world, empires: world.empires.with(seat, { ...at(world.empires, seat), ...change }) };
}

export function withPlanet(world: World, id: number, change: Partial<Planet>): World {
  return { ...world, planets: world.planets.with(id, { ...at(world.planets, id), ...change }) };
}

export function addReport(draft: Draft, seat: number, report: Report): void {
  const empire = at(draft.empires, seat);
  empire.reports = [...empire.reports.slice(1 - limits.reportsKept), report];
}

export function draftOf(world: World): Draft {
  return {
    ...world,
    planets: world.planets.map((planet) => ({ ...planet })),
    fleets: [...world.fleets],
    empires: world.empires.map((empire) => ({ ...empire })),
  };
}

/** The old owner's orders do not pass to the new. */
export function handOver(planet: Writable<Planet>, owner: number | null): void {
  planet.owner = owner;
  planet.queued = nothingQueued;
  planet.standing = noStandingOrder;
  planet.saved = 0;
}
