import type { Trial } from 'parlour/game/testing';
import { squares } from './grid.ts';
import { ticTacToe } from './rules.ts';

export const trials: Trial[] = [
  { rules: ticTacToe, candidateMoves: () => squares.map((square) => ({ square })), secrets: null },
];
