import { makeRandom } from 'parlour/game';
import { empires, runTick } from '../rules.ts';
import { schemas } from '../schemas.ts';
import type { World } from '../state.ts';
import { type Tuning, tunables } from '../tunables.ts';
import { chooseOrders } from './index.ts';
import { type Style, styles } from './styles.ts';

export const usualTuning = Object.fromEntries(
  Object.entries(tunables).map(([key, tunable]) => [key, tunable.default]),
) as Tuning;

/** The hard bot, held to one idea. */
export const extremes = {
  rush: { ...styles.hard, factories: 0, turrets: 0, caution: 0, margin: 1 },
  turtle: { ...styles.hard, turrets: Infinity, warFrom: Infinity },
} satisfies Record<string, Style>;

/** A whole game between bots, without the engine. Throws if one gives an order that is refused. */
export function playOut(seats: readonly Style[], seed: number): World {
  const moment = { at: 0, random: makeRandom(String(seed), 'setup') };
  const table = { seats: seats.length, options: schemas.options.parse({}), tuning: usualTuning };
  let world = empires.setup(table, moment);
  while (!world.ending) {
    const moves = seats.map((style, seat) => chooseOrders(empires.view(world, seat), seat, style));
    for (const [seat, move] of moves.entries()) {
      const played = move ? empires.play(world, seat, move, moment) : { state: world };
      if ('illegal' in played) throw new Error(`Seed ${seed}, tick ${world.tick}, seat ${seat}: ${played.illegal}`);
      world = played.state;
    }
    world = runTick(world);
  }
  return world;
}
