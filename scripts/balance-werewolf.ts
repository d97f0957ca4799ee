// Plays werewolf between bots at every size of table, and prints how often the village wins.

import { simulate } from '../games/werewolf/simulate.ts';
import { tableSizes, wolvesAt } from '../games/werewolf/village.ts';
import { makeRandom } from '../packages/engine/src/random.ts';
import { botLevels } from '../packages/engine/src/rules.ts';

const games = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(games) || games < 1) throw new Error('Usage: npm run balance-werewolf -- [GAMES]');

console.log(`The village's wins, of ${games} games at each size and level.`);
console.log(`| Seats | Wolves | ${botLevels.join(' | ')} | Rounds |`);
for (let seats = tableSizes.min; seats <= tableSizes.max; seats++) {
  const byLevel = botLevels.map((level) => {
    const random = makeRandom('balance', `${seats}:${level}`);
    return Array.from({ length: games }, () => simulate(seats, level, random));
  });
  const shares = byLevel.map((ends) => (100 * ends.filter(({ winner }) => winner === 'village').length) / games);
  const rounds = byLevel.flat().reduce((sum, end) => sum + end.rounds, 0) / (games * botLevels.length);
  const cells = [seats, wolvesAt(seats), ...shares.map((share) => `${Math.round(share)}%`), rounds.toFixed(1)];
  console.log(`| ${cells.join(' | ')} |`);
}
