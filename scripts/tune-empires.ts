// Plays seeded games of Empires between bots, and exits 1 if the balance misses a target. Takes the games for each line.
import { parseArgs } from 'node:util';
import { type Style, styles } from '../games/empires/bot/styles.ts';
import { extremes, playOut } from '../games/empires/bot/trials.ts';
import { at, type World } from '../games/empires/state.ts';

const { values } = parseArgs({ options: { games: { type: 'string', default: '60' } } });
const games = Number(values.games);
if (!Number.isInteger(games) || games < 2) throw new Error('--games takes a whole number from 2 up');
const seeds = Array.from({ length: games }, (_, seed) => seed);
const players = { ...styles, ...extremes };

function judge(line: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${line}`);
  if (!isMet) process.exitCode = 1;
}

function describeLengths(worlds: readonly World[]): string {
  const ticks = worlds.map(({ tick }) => tick).sort((a, b) => a - b);
  const early = worlds.filter(({ ending }) => ending?.reason !== 'score').length;
  return `median ${at(ticks, games >> 1)} ticks, ${early} won before the last`;
}

/** Each has half the seats, and they swap with every seed. */
function duel(one: keyof typeof players, other: keyof typeof players, seats: number, least: number): void {
  const isOne = (seat: number, seed: number): boolean => (seat + seed) % 2 === 0;
  const lineUp = (seed: number): Style[] =>
    Array.from({ length: seats }, (_, seat) => players[isOne(seat, seed) ? one : other]);
  const worlds = seeds.map((seed) => playOut(lineUp(seed), seed));
  const wins = worlds.filter(({ ending }, seed) => ending?.winners.every((seat) => isOne(seat, seed))).length;
  judge(
    `${seats} seats: ${one} beats ${other} in ${wins} of ${games}; ${describeLengths(worlds)}`,
    wins >= least * games,
  );
}

/** Homes are numbered round the ring. Equal bots should share the wins, to within three standard deviations. */
function compareHomes(seats: number): void {
  const worlds = seeds.map((seed) => playOut(Array(seats).fill(styles.hard), seed));
  const [byHome, bySeat] = [Array<number>(seats).fill(0), Array<number>(seats).fill(0)];
  for (const { ending, planets, empires } of worlds) {
    for (const seat of ending?.winners ?? []) {
      const { x, y } = at(planets, at(empires, seat).home);
      const home = (Math.round((Math.atan2(-x, y) / (2 * Math.PI)) * seats) + seats) % seats;
      byHome[home] = at(byHome, home) + 1 / (ending?.winners.length ?? 1);
      bySeat[seat] = at(bySeat, seat) + 1 / (ending?.winners.length ?? 1);
    }
  }
  const most = games / seats + 3 * Math.sqrt((games * (seats - 1)) / seats ** 2);
  const show = (wins: number[]): string => wins.map(Math.round).join(' ');
  judge(
    `${seats} hard bots: wins by home ${show(byHome)}, by seat ${show(bySeat)}; ${describeLengths(worlds)}`,
    Math.max(...byHome, ...bySeat) <= most,
  );
}

for (const seats of [2, 4]) {
  duel('hard', 'medium', seats, 0.75);
  duel('medium', 'easy', seats, 0.75);
  duel('hard', 'rush', seats, 0.6);
  duel('hard', 'turtle', seats, 0.6);
}
for (const seats of [3, 6]) compareHomes(seats);
