import { expect, test } from 'vitest';
import { localGames } from '../test/support/player.ts';
import { findBoard } from './board.ts';
import { narrate } from './narration.ts';

const boardOf = (game) => findBoard(game, undefined, localGames, {});
const name = 'Eve\x1b]0;title\x07\x9b2J\r\n\u202E';
const round = { gestures: ['rock', 'paper'], points: [0, 1] };
const views = {
  'tic-tac-toe': { board: Array(9).fill(null), line: null, last: null },
  'rock-paper-scissors': { round: 1, pointsToWin: 3, scores: [0, 1], lastRound: round },
};

test.each(Object.entries(views))('a name cannot command the terminal in %s', (game, view) => {
  const playing = { game, view, status: 'playing', seat: 0, players: [{ name: 'Me' }, { name }], waitingFor: [1] };
  const result = { ranks: [1, 2], reason: 'resigned' };
  const finished = { ...playing, status: 'finished', result, rematchAsked: [1], rematchId: null };
  const text = [playing, finished].flatMap((match) => narrate(match, null, boardOf(game), (_, same) => same)).join('');
  expect(text.match(/Eve/g)).toHaveLength(7);
  expect(text).not.toMatch(/(?!\n)[\p{Cc}\u202E]|2J.?\n/u);
});

test('a gesture is chosen by number or by its first letters, unless they begin two', () => {
  const { parseMove } = boardOf('rock-paper-scissors-lizard-spock');
  const typed = ['2', 'r', 'sp', 's', '6', 'rocks'];
  expect(typed.map((line) => parseMove(line)?.gesture ?? null)).toEqual(['paper', 'rock', 'spock', null, null, null]);
});
