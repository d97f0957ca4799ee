// Plays the hard four-in-a-row bot against the medium one, and prints its results and how long its moves take.

import { bot } from '../games/four-in-a-row/bot.ts';
import { fourInARow } from '../games/four-in-a-row/rules.ts';
import type { FourInARowMove, FourInARowView } from '../games/four-in-a-row/schemas.ts';
import type { Random } from '../packages/engine/src/random.ts';
import type { BotSight } from '../packages/engine/src/rules.ts';
import { TestTable } from '../packages/engine/src/testing/table.ts';

const games = 100;
const times: number[] = [];

function choose(sight: BotSight<FourInARowView, never>, random: Random): FourInARowMove | undefined {
  const start = performance.now();
  const move = bot.choose(sight, random);
  if (sight.level === 'hard') times.push(performance.now() - start);
  return move;
}

for (const seat of [0, 1]) {
  const seats = seat === 0 ? (['hard', 'medium'] as const) : (['medium', 'hard'] as const);
  const tables = Array.from(
    { length: games },
    (_, seed) => new TestTable({ ...fourInARow, bot: { ...bot, choose } }, { seats, seed }),
  );
  const winsOf = (side: number): number => tables.filter(({ match }) => match.result?.scores[side] === 1).length;
  console.log(`From seat ${seat}, hard wins ${winsOf(seat)} and loses ${winsOf(1 - seat)} of ${games}.`);
}

const [first = 0, ...later] = times;
const mean = later.reduce((sum, time) => sum + time) / later.length;
console.log(`Its first move, before the code is optimised: ${first.toFixed(1)} ms.`);
console.log(`The other ${later.length}: mean ${mean.toFixed(1)} ms, worst ${Math.max(...later).toFixed(1)} ms.`);
