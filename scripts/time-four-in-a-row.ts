// Measures the hard four-in-a-row bot on seeded middle games: how often its move throws away a win or a draw that the
// solver, with no budget, proves to be there, and how long the move takes.

import { bot } from '../games/four-in-a-row/bot.ts';
import { type Board, completedFours, emptyBoard, landingCell, openColumns } from '../games/four-in-a-row/grid.ts';
import { fourInARow } from '../games/four-in-a-row/rules.ts';
import { Solver } from '../games/four-in-a-row/solver.ts';
import { makeRandom, pick, type Random } from '../packages/engine/src/random.ts';
import type { BotSight } from '../packages/engine/src/rules.ts';
import { chooseMove } from '../packages/engine/src/search/choose.ts';

const shares = { 'choose alone': 0, 'a fiftieth of its effort': 1 / 50, 'its full effort': 1 };
const [count = 400, fewestDiscs = 14, mostDiscs = 27] = process.argv.slice(2).map(Number);
const solver = new Solver(Number.POSITIVE_INFINITY);

function sightOf(board: Board, level: BotSight['level']): Parameters<typeof bot.choose>[0] {
  const seat = board.filter((disc) => disc !== null).length % 2;
  return { level, seat, view: { board, lines: [], last: null }, memory: null };
}

/** Two medium bots play until there are this many discs. Null if one wins before that. */
function playTo(discs: number, random: Random): Board | null {
  let board = emptyBoard;
  for (let turn = 0; turn < discs; turn++) {
    const cell = landingCell(board, bot.choose(sightOf(board, 'medium'), random)?.column ?? 0);
    if (completedFours(board, turn % 2, cell).length > 0) return null;
    board = board.with(cell, turn % 2);
  }
  return board;
}

/** The columns that keep the best outcome. None if the game is lost. */
function rightColumns(board: Board): number[] {
  const safe = openColumns(board).filter((column) => solver.reaches(board, column, 0));
  const winning = safe.filter((column) => solver.reaches(board, column, 1));
  return winning.length > 0 ? winning : safe;
}

const positions: { board: Board; right: number[] }[] = [];
const sizes = Array.from({ length: mostDiscs - fewestDiscs + 1 }, (_, more) => fewestDiscs + more);
for (let seed = 0; positions.length < count; seed++) {
  const random = makeRandom(String(seed), 'middle game');
  const board = playTo(pick(sizes, random), random);
  const right = board ? rightColumns(board) : [];
  // A win in one, or a single block, asks for no thought.
  const cells = board ? openColumns(board).map((column) => landingCell(board, column)) : [];
  const isPlain = board && cells.some((cell) => [0, 1].some((seat) => completedFours(board, seat, cell).length > 0));
  if (board && right.length > 0 && !isPlain) positions.push({ board, right });
}

console.log(`${count} won or drawn positions of ${fewestDiscs} to ${mostDiscs} discs.`);
for (const [name, share] of Object.entries(shares)) {
  const times: number[] = [];
  const thrown = positions.filter(({ board, right }, seed) => {
    const start = process.cpuUsage();
    const choice = chooseMove(fourInARow, sightOf(board, 'hard'), makeRandom(String(seed), 'bot'), { share });
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    return !right.includes(Object(choice?.move).column);
  });
  const mean = times.reduce((sum, time) => sum + time) / count;
  const cost = `${mean.toFixed(1)} ms of CPU on average and ${Math.max(...times).toFixed(0)} at most`;
  console.log(`With ${name}, it throws away ${thrown.length}, in ${cost}.`);
}
