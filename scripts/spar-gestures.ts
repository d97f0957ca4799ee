// Plays the hard rock-paper-scissors bot, and two yardsticks, against families of other programs.
import { makeBot } from '../games/rock-paper-scissors/bot.ts';
import { beats, circles } from '../games/rock-paper-scissors/circle.ts';
import type { GestureView } from '../games/rock-paper-scissors/schemas.ts';
import { makeRandom } from '../packages/engine/src/random.ts';
import { families, type NewPlayer, yardsticks } from './gesture-players.ts';

const rounds = 1000;
const circle = circles['rock-paper-scissors'];
const bot = makeBot(circle);

/** Not through the rules, which end a match at 500 points. */
const hard: NewPlayer = () => {
  let memory: Parameters<typeof bot.choose>[0]['memory'] = null;
  return (own, other, random) => {
    const gestures = [own, other].map((throws) => circle[throws.at(-1) ?? 0] ?? null);
    const lastRound = own.length > 0 ? { gestures, points: [] } : null;
    const unread = { pointsToWin: 0, scores: [0, 0], thrown: [], ownThrow: null, recentRounds: [] };
    const view: GestureView = { ...unread, round: own.length, dropped: [], lastRound };
    const sight = { level: 'hard', seat: 0, view } as const;
    memory = bot.remember?.({ ...sight, memory }) ?? null;
    const move = bot.choose({ ...sight, memory }, random);
    return move ? (circle as readonly string[]).indexOf(move.gesture) : 0;
  };
};

function netWins(newPlayer: NewPlayer, newOpponent: NewPlayer, seed: string): number {
  const [player, opponent] = [newPlayer(), newOpponent()];
  const [ourRandom, theirRandom] = [makeRandom(seed, 'player'), makeRandom(seed, 'opponent')];
  const [ours, theirs]: [number[], number[]] = [[], []];
  let net = 0;
  while (ours.length < rounds) {
    const [own, other] = [player(ours, theirs, ourRandom), opponent(theirs, ours, theirRandom)];
    net += Number(beats(3, own, other)) - Number(beats(3, other, own));
    ours.push(own);
    theirs.push(other);
  }
  return net;
}

function mean(values: readonly number[]): number {
  return Math.round(values.reduce((sum, value) => sum + value) / values.length);
}

const seeds = [...Array(Number(process.argv[2] ?? 2)).keys()];
const table: Record<string, Record<string, number>> = {};
for (const [name, newPlayer] of Object.entries({ hard, ...yardsticks })) {
  const byFamily = Object.entries(families).map(([family, opponents]): [string, number[]] => [
    family,
    opponents.flatMap((opponent, index) =>
      seeds.map((seed) => netWins(newPlayer, opponent, `${family} ${index} ${seed}`)),
    ),
  ]);
  byFamily.push(['All', byFamily.flatMap(([, nets]) => nets)]);
  for (const [family, nets] of byFamily) table[family] = { ...table[family], [name]: mean(nets) };
}
console.log(`Net wins per ${rounds} rounds, over ${seeds.length} matches with each opponent:`);
console.table(table);
