import type { english } from './en/index.ts';

/** The key of each game's name, by the game's id. */
export const gameNames: Readonly<Record<string, keyof typeof english>> = {
  'tic-tac-toe': 'ticTacToe.name',
  'four-in-a-row': 'fourInARow.name',
  'rock-paper-scissors': 'gestures.classic.name',
  'rock-paper-scissors-lizard-spock': 'gestures.five.name',
  'shield-lunge-counter': 'gestures.fencing.name',
  memory: 'memory.name',
};
