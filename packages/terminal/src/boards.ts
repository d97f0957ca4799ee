import type { GameId } from '@parlour/protocol/client';
import type { Board } from './board.ts';
import { gestureBoard } from './gestures.ts';
import { ticTacToe } from './tic-tac-toe.ts';

export const boards: ReadonlyMap<string, Board> = new Map<GameId, Board>([
  ['tic-tac-toe', ticTacToe],
  ['rock-paper-scissors', gestureBoard('Rock-paper-scissors', ['rock', 'paper', 'scissors'])],
  [
    'rock-paper-scissors-lizard-spock',
    gestureBoard('Rock-paper-scissors-lizard-Spock', ['rock', 'paper', 'scissors', 'lizard', 'spock']),
  ],
  ['shield-lunge-counter', gestureBoard('Shield-lunge-counter', ['shield', 'lunge', 'counter'])],
]);
