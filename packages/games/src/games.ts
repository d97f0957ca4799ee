import { type Catalogue, makeCatalogue } from './engine/catalogue.ts';
import type { Rules } from './engine/rules.ts';
import { fourInARow } from './four-in-a-row/rules.ts';
import { rockPaperScissors, rockPaperScissorsLizardSpock, shieldLungeCounter } from './gestures/rules.ts';
import { memory } from './memory/rules.ts';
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
