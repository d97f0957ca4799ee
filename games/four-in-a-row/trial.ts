import type { Trial } from 'parlour/game/testing';
import { columns } from './grid.ts';
import { fourInARow } from './rules.ts';

export const trials: Trial[] = [
  { rules: fourInARow, candidateMoves: () => columns.map((column) => ({ column })), secrets: null },
];
