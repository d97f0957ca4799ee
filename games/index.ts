import { type Catalogue, makeCatalogue, type Rules } from '@parlour/engine';
import { fourInARow } from './four-in-a-row/rules.ts';
import { memory } from './memory/rules.ts';
import { rockPaperScissors, rockPaperScissorsLizardSpock, shieldLungeCounter } from './rock-paper-scissors/rules.ts';
import { ticTacToe } from './tic-tac-toe/rules.ts';

/** Every version of every game that a stored match may have been played by. */
export const allRules: readonly Rules[] = [
  ticTacToe,
  fourInARow,
  rockPaperScissors,
  rockPaperScissorsLizardSpock,
  shieldLungeCounter,
  memory,
];

export const catalogue: Catalogue = makeCatalogue(allRules);

export type { FourInARowMove, FourInARowView } from './four-in-a-row/schemas.ts';
export type { MemoryMove, MemoryView } from './memory/schemas.ts';
export type { Gesture, GestureGameId } from './rock-paper-scissors/circle.ts';
export type { GestureMove, GestureView, Round } from './rock-paper-scissors/schemas.ts';
export type { TicTacToeMove, TicTacToeView } from './tic-tac-toe/schemas.ts';
