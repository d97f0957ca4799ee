import type { Trial } from '../testing/trial.ts';
import { squares } from './board.ts';
import { ticTacToe } from './rules.ts';

export const trials: Trial[] = [
  { rules: ticTacToe, candidateMoves: () => squares.map((square) => ({ square })), secrets: null },
];
