import { TestTable } from 'parlour/game/testing';
import { describe, expect, test } from 'vitest';
import { usualTuning } from './bot/trials.ts';
import { forecast } from './forecast.ts';
import game from './index.ts';
import { planetName } from './names.ts';
import { runTick } from './rules.ts';
import { type EmpiresMove, type EmpiresView, schemas } from './schemas.ts';
import { at, type Planet, type World, withEmpire, withPlanet } from './state.ts';
import { limits } from './terms.ts';
import type { Tuning } from './tunables.ts';

const moment = { at: 0, random: () => 0 };

/** Planets in a row, 90 apart: a flight of three ticks. A planet sees two along, and reaches one. */
function row(planets: readonly Partial<Planet>[], tuning: Partial<Tuning> = {}): World {
  const seats = Math.max(...planets.map(({ owner }) => owner ?? 0)) + 1;
  const table = new TestTable(game, { seats: Array(seats).fill('person'), tuning: { researchBase: 0, ...tuning } });
  const world = table.match.game as World;
  const bare = { ...at(world.planets, 1), size: 5, ships: 0, y: 0 };
  return { ...world, planets: planets.map((planet, id) => ({ ...bare, id, x: id * 90, ...planet })) };
}

function order(world: World, seat: number, move: EmpiresMove): World {
  const played = game.play(world, seat, move, moment);
  if ('illegal' in played) throw new Error(played.illegal);
  return played.state;
}

function send(world: World, from: number, to: number, ships: number): World {
  return order(world, at(world.planets, from).owner ?? -1, { send: { from, to, ships } });
}

function wait(world: World, ticks: number): World {
  return ticks === 0 ? world : wait(runTick(world), ticks - 1);
}

function ally(world: World, seat: number, other: number): World {
  return runTick(order(order(world, seat, { offer: other }), other, { accept: seat }));
}

const seen = (world: World, viewer: number | null): EmpiresView => game.view(world, viewer);
const away = (world: World, seat: number, isAway = true): World =>
  game.vacation?.(world, seat, isAway, moment) ?? world;
const far = { x: 5000 };

describe('orders', () => {
  const world = row([{ owner: 0, ships: 20 }, {}, { owner: 1 }]);

  test('a fleet leaves at once, and ships sent the same way in one tick fly together', () => {
    const { fleets, planets } = seen(send(send(world, 0, 1, 5), 0, 1, 3), 0);
    expect(fleets).toEqual([{ owner: 0, from: 0, to: 1, ships: 8, left: 0, arrives: 3 }]);
    expect(planets[0]?.ships).toBe(12);
  });

  test.each<[string, EmpiresMove]>([
    ['not_your_planet', { send: { from: 2, to: 1, ships: 1 } }],
    ['not_your_planet', { build: { planet: 99, product: 'ships', count: 1 } }],
    ['no_such_planet', { send: { from: 0, to: 3, ships: 1 } }],
    ['same_planet', { send: { from: 0, to: 0, ships: 1 } }],
    ['out_of_range', { send: { from: 0, to: 2, ships: 1 } }],
    ['out_of_range', { standing: { planet: 0, makes: 'ships', to: 2, keep: 0 } }],
    ['too_few_ships', { send: { from: 0, to: 1, ships: 21 } }],
    ['too_few_credits', { build: { planet: 0, product: 'factories', count: 3 } }],
    ['no_room', { build: { planet: 0, product: 'factories', count: 6 } }],
    ['no_such_empire', { offer: 0 }],
    ['alliance_full', { offer: 1 }],
    ['no_offer', { accept: 1 }],
    ['no_allies', { say: 'Hello' }],
    ['no_allies', { leave: true }],
    ['too_few_ships', { orders: [15, 15].map((ships) => ({ send: { from: 0, to: 1, ships } })) }],
  ])('%s refuses %j', (illegal, move) => {
    expect(game.play(world, 0, move, moment)).toEqual({ illegal });
  });

  test('an empire has only so many fleets in flight', () => {
    const fleet = { owner: 0, from: 1, to: 0, ships: 1, left: 0, arrives: 9 };
    const full = { ...world, fleets: Array(limits.fleets).fill(fleet) };
    expect(() => send(full, 0, 1, 1)).toThrow('too_many_fleets');
  });

  test('which empire gives its orders first changes nothing', () => {
    const start = row([{ owner: 0, ships: 20 }, { ships: 3 }, { owner: 1, ships: 20 }]);
    const one = send(send(start, 0, 1, 12), 2, 1, 9);
    expect(send(send(start, 2, 1, 9), 0, 1, 12)).toEqual(one);
    expect(wait(one, 3).planets[1]).toMatchObject({ owner: 0, ships: 8 });
  });
});

describe('a tick', () => {
  test('people grow, and only staffed factories earn', () => {
    const world = row([{ owner: 0, factories: 3, population: 29, ships: 20 }, { owner: 1 }]);
    expect(seen(world, 0).you).toMatchObject({ income: 8, upkeep: 2, saving: 6 });
    expect(seen(runTick(world), 0).you).toMatchObject({ credits: 106, income: 11 });
  });

  test('what is bought is paid for at once, and built over ticks', () => {
    const orders = [
      { build: { planet: 0, product: 'ships', count: 4 } },
      { build: { planet: 0, product: 'turrets', count: 3 } },
    ] as const;
    const world = order(row([{ owner: 0 }, { owner: 1 }]), 0, { orders: [...orders] });
    expect(world.empires[0]?.credits).toBe(15);
    expect(wait(world, 1).planets[0]).toMatchObject({ ships: 3, turrets: 1 });
    expect(wait(world, 5).planets[0]).toMatchObject({ ships: 4, turrets: 3 });
  });

  test('ships desert when upkeep is not paid, with one report for a run of ticks', () => {
    const world = wait(withEmpire(row([{ owner: 0, ships: 200 }, { owner: 1 }]), 0, { credits: 0 }), 2);
    expect(world.planets[0]?.ships).toBe(180);
    expect(world.empires[0]).toMatchObject({ credits: 0, reports: [{ tick: 2, kind: 'deserted', ships: 20 }] });
  });

  test('research gives levels, and moves on from a field that is finished', () => {
    const start = row([{ owner: 0, ships: 1 }, {}, { owner: 1 }], { researchBase: 59, topLevel: 1 });
    const world = wait(order(start, 0, { research: 'range' }), 2);
    expect(world.empires[0]).toMatchObject({ levels: { range: 1 }, researching: 'speed' });
    expect(send(world, 0, 2, 1).fleets).toHaveLength(1);
    expect(() => order(world, 0, { research: 'range' })).toThrow('top_level');
  });

  test('a standing order makes ships and forwards them, without ever running up a debt', () => {
    const start = row([{ owner: 0, factories: 5, population: 50 }, { owner: 0 }, { owner: 1 }], { winPercent: 100 });
    const world = wait(order(start, 0, { standing: { planet: 0, makes: 'ships', to: 1, keep: 2 } }), 300);
    expect(world.planets[0]?.ships).toBeLessThan(2 + usualTuning.convoyShips);
    expect(world.planets[1]?.ships).toBeGreaterThan(150);
    expect(world.empires[0]?.reports.map(({ kind }) => kind)).not.toContain('deserted');
  });

  test('a standing order waits while its target is not friendly', () => {
    const start = row([{ owner: 0, ships: 20 }, { owner: 1 }]);
    const world = runTick(order(start, 0, { standing: { planet: 0, makes: 'credits', to: 1, keep: 0 } }));
    expect(world.fleets).toEqual([]);
    expect(runTick(withPlanet(world, 1, { owner: 0 })).fleets).toMatchObject([{ to: 1, ships: 20 }]);
  });

  test('the history of a long game stays short and evenly spaced', () => {
    const { history } = wait(row([{ owner: 0 }, { owner: 1 }]), 350);
    expect(history.length).toBeLessThanOrEqual(limits.samplesKept);
    expect(history.map(({ tick }) => tick)).toEqual(Array.from({ length: 22 }, (_, index) => index * 16));
  });
});

describe('battles', () => {
  const target = { owner: 1, ships: 14, turrets: 2, factories: 5 };
  const world = row([{ owner: 0, ships: 60 }, target, { owner: 1, ships: 30 }], { winPercent: 100 });

  test('the stronger takes the planet and half its factories, and both are told', () => {
    const { planets, empires } = wait(send(world, 0, 1, 40), 3);
    expect(planets[1]).toMatchObject({ owner: 0, ships: 33, turrets: 0, factories: 2 });
    expect(empires.map(({ reports }) => reports)).toEqual([
      [{ tick: 3, kind: 'captured', planet: 1, enemy: 1, ships: 40, survivors: 33, enemyShips: 14 }],
      [{ tick: 3, kind: 'lost', planet: 1, enemy: 0, ships: 14, survivors: 0, enemyShips: 40 }],
    ]);
  });

  test('a tie destroys both, and the planet stays', () => {
    expect(wait(send(world, 0, 1, 23), 3).planets[1]).toMatchObject({ owner: 1, ships: 0, turrets: 0 });
  });

  test('help that lands in the same tick defends', () => {
    expect(wait(send(send(world, 0, 1, 40), 2, 1, 30), 3).planets[1]?.owner).toBe(1);
  });

  test('the forecast is what happens, counting the fleets in sight', () => {
    const helped = send(world, 2, 1, 10);
    for (let ships = 1; ships <= 60; ships++) {
      const { outcome, survivors, arrives } = forecast(seen(helped, 0), 0, { from: 0, to: 1, ships });
      const planet = at(wait(send(helped, 0, 1, ships), arrives).planets, 1);
      expect([outcome, survivors]).toEqual([planet.owner === 0 ? 'captures' : 'fails', planet.ships]);
    }
  });

  test('the forecast names the fewest ships that capture, with any help that lands beside them', () => {
    const view = seen(send(world, 2, 1, 10), 0);
    const guess = (ships: number) => forecast(view, 0, { from: 0, to: 1, ships });
    expect([guess(1).needed, guess(34).outcome, guess(35).outcome]).toEqual([35, 'fails', 'captures']);
  });
});

describe('fog', () => {
  const world = row([{ owner: 0 }, { ships: 4 }, {}, { owner: 1, ships: 30 }], { range: 300, sightPercent: 50 });

  test('a seat sees what is near, a spectator nothing, and a replay everything', () => {
    const garrisons = ({ planets }: EmpiresView) => planets.map(({ ships }) => ships);
    expect(garrisons(seen(world, 0))).toEqual([0, 4, null, null]);
    expect(garrisons(seen(world, null))).toEqual([null, null, null, null]);
    expect(game.replayView?.(world).planets.map(({ owner }) => owner)).toEqual([0, null, null, 1]);
    expect(forecast(seen(world, 0), 0, { from: 0, to: 3, ships: 1 }).outcome).toBe('unknown');
  });

  test('a hostile fleet is noticed once, as it comes into sight', () => {
    const worlds = [world, ...Array.from({ length: 10 }, (_, ticks) => wait(send(world, 3, 0, 25), ticks))];
    const notices = worlds.slice(1).map((after, index) => game.notices?.(at(worlds, index), after));
    expect(notices.flat()).toEqual([
      { seat: 0, key: 'notice.fleet', values: { ships: 25, planet: planetName(0), ticks: 5 } },
    ]);
    expect(notices.findIndex((list) => list?.length)).toBe(worlds.findIndex((it) => seen(it, 0).fleets.length) - 1);
  });

  test('a fleet that is launched in sight is noticed at once, unless it flies at a free planet', () => {
    const near = row([{ owner: 0 }, { owner: 1, ships: 9 }, {}]);
    expect(game.notices?.(near, send(near, 1, 0, 9))).toMatchObject([{ seat: 0 }]);
    expect(game.notices?.(near, send(near, 1, 2, 9))).toEqual([]);
  });
});

describe('alliances', () => {
  const apart = row([
    { owner: 0, ships: 20 },
    { owner: 2, ships: 20 },
    { owner: 1, ships: 20 },
    {},
    { owner: 3, ...far },
  ]);
  const allied = ally(apart, 0, 1);

  test('allies share sight from the tick after an offer is accepted', () => {
    const accepted = order(order(apart, 0, { offer: 1 }), 1, { accept: 0 });
    expect([accepted, allied].map((world) => seen(world, 0).planets[3]?.ships)).toEqual([null, 0]);
    expect(game.status(allied).teams).toEqual([0, 0, 2, 3]);
  });

  test('an offer that is taken back or declined makes no alliance', () => {
    const accepted = order(order(apart, 0, { offer: 1 }), 1, { accept: 0 });
    expect(game.status(runTick(order(accepted, 0, { decline: 1 }))).teams).toBeUndefined();
  });

  test('of two who accept the last place, one gets it, and the other offer lapses', () => {
    const offered = order(order(apart, 0, { offer: 1 }), 0, { offer: 2 });
    const world = runTick(order(order(offered, 2, { accept: 0 }), 1, { accept: 0 }));
    expect(game.status(world).teams).toEqual([0, 0, 2, 3]);
    expect(world.empires.flatMap(({ offersMade }) => offersMade)).toEqual([]);
  });

  test('allies attack as one, and the larger fleet gets the planet', () => {
    expect(wait(send(send(allied, 0, 1, 12), 2, 1, 15), 3).planets[1]).toMatchObject({ owner: 1, ships: 14 });
  });

  test('leaving takes notice, which tapping again does not put off', () => {
    const leaving = wait(order(allied, 0, { leave: true }), usualTuning.noticeTicks - 1);
    expect(game.status(leaving).teams).toEqual([0, 0, 2, 3]);
    const parted = runTick(order(leaving, 0, { leave: true }));
    expect(game.status(parted).teams).toBeUndefined();
    expect(parted.empires[1]?.reports.at(-1)).toMatchObject({ kind: 'parted', seat: 0 });
  });

  test('talk is heard only by those who were allies when it was said', () => {
    const said = order(order(allied, 0, { say: 'Attack at dawn' }), 1, { leave: true });
    const world = ally(wait(said, usualTuning.noticeTicks), 0, 2);
    expect([0, 1, 2, 3].map((seat) => seen(world, seat).you?.talk.length)).toEqual([1, 1, 0, 0]);
    expect(JSON.stringify([seen(world, null), game.replayView?.(world)])).not.toContain('dawn');
    expect(schemas.move.safeParse({ say: '  ' }).success).toBe(false);
  });

  test('allies win together, by their scores added up', () => {
    const world = withPlanet({ ...allied, tick: allied.options.lastTick - 1 }, 1, { ships: 60 });
    expect(game.status(runTick(world)).ranks).toEqual([1, 1, 3, 4]);
  });
});

describe('vacations', () => {
  const world = row([{ owner: 0, ships: 30 }, { owner: 1, factories: 5, population: 50, ships: 0 }, {}]);
  const safe = wait(away(world, 1), usualTuning.vacationTicks);

  test('a fleet that lands within the delay still takes the planet', () => {
    expect(wait(send(away(world, 1), 0, 1, 30), 3).planets[1]?.owner).toBe(0);
  });

  test('after it, fleets are turned back, as the forecast says', () => {
    expect(forecast(seen(safe, 0), 0, { from: 0, to: 1, ships: 30 }).outcome).toBe('turnedBack');
    expect(wait(send(safe, 0, 1, 30), 6).planets).toMatchObject([{ ships: 30 }, { owner: 1 }, {}]);
  });

  test('it earns a quarter and sends no fleets, until it is back', () => {
    expect(seen(safe, 1).you?.income).toBe(4);
    expect(() => send(withPlanet(safe, 1, { ships: 5 }), 1, 2, 5)).toThrow('on_vacation');
    expect(seen(away(safe, 1, false), 1).you?.income).toBe(17);
    expect(wait(send(away(safe, 1, false), 0, 1, 30), 3).planets[1]?.owner).toBe(0);
  });

  test('a leader cannot win by going away', () => {
    expect(wait(away(withPlanet(world, 2, { owner: 1 }), 1), 30)).toMatchObject({ hold: null, ending: null });
  });
});

describe('latecomers and leavers', () => {
  test('a latecomer has a home, credits for the ticks missed, and protection', () => {
    const table = new TestTable(game, { options: { joinUntil: 3 } });
    table.expire();
    table.expire();
    expect(table.submit({ type: 'join', occupant: { player: 'late' } })).toBeNull();
    const { planets, empires, you } = table.view(2);
    expect(planets.filter(({ owner }) => owner === 2)).toMatchObject([{ id: 13, ships: 20 }]);
    expect([you?.credits, empires[2]?.protectedUntil]).toEqual([130, 42]);
    table.expire();
    expect(table.submit({ type: 'join', occupant: { player: 'later' } })).toMatchObject({ reason: 'too_late_to_join' });
  });

  test('protection turns fleets back until it runs out, or its holder attacks an empire', () => {
    const start = row([{ owner: 0, ships: 30 }, { owner: 1, ships: 2 }, {}]);
    const world = withEmpire(start, 1, { protectedUntil: 4 });
    const ownerAfterAttack = (from: World) => wait(send(from, 0, 1, 20), 3).planets[1]?.owner;
    expect([world, send(world, 1, 2, 1), send(world, 1, 0, 1), runTick(world)].map(ownerAfterAttack)).toEqual([
      1, 1, 0, 0,
    ]);
  });

  test("with no bot to take over, a leaver's planets become free and it leaves its alliance", () => {
    const world = ally(row([{ owner: 0, ships: 9 }, { owner: 1 }, { owner: 2 }]), 0, 1);
    const dropped = game.drop?.(send(world, 0, 1, 4), [0], moment) ?? world;
    expect(dropped).toMatchObject({ fleets: [], planets: [{ owner: null, ships: 5 }, {}, {}] });
    expect(game.status(dropped)).toMatchObject({ mayMove: [1, 2] });
    expect(game.status(dropped).teams).toBeUndefined();
  });
});

describe('the end', () => {
  const leading = row([{ owner: 0 }, { owner: 0 }, { owner: 1, ships: 90 }]);

  test('holding most planets for long enough wins, whatever the score, and lifts the fog', () => {
    const held = wait(leading, usualTuning.holdTicks);
    expect(held.ending).toBeNull();
    const ended = runTick(held);
    expect(game.status(ended)).toEqual({ turn: 13, waitingFor: [], scores: [100, 140], ranks: [1, 2] });
    expect(seen(ended, null).planets[2]?.ships).toBe(90);
  });

  test('losing the hold stops the count', () => {
    expect(wait(send(wait(leading, 5), 2, 1, 9), 3).hold).toMatchObject({ side: 1, winsAt: 8 + usualTuning.holdTicks });
  });

  test('an empire is out once it has no planet and no fleet', () => {
    const world = send(
      send(
        row([
          { owner: 0, ships: 30 },
          { owner: 1, ships: 1 },
          { x: 240, ships: 9 },
        ]),
        0,
        1,
        30,
      ),
      1,
      2,
      1,
    );
    expect(wait(world, 4).ending).toBeNull();
    expect(wait(world, 5).ending).toEqual({ reason: 'conquest', winners: [0] });
  });

  test('equal scores at the last tick are a draw', () => {
    const table = new TestTable(game, { options: { lastTick: 10 } });
    while (table.match.status === 'playing') table.expire();
    expect([table.match.turn, table.match.result?.ranks]).toEqual([10, [1, 1]]);
  });
});
