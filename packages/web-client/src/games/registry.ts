import { fourInARow } from './four-in-a-row/listing.tsx';
import type { GameListing } from './game.ts';
import { gestureGames } from './gestures/listing.tsx';
import { memory } from './memory/listing.tsx';
import { ticTacToe } from './tic-tac-toe/listing.tsx';

const games: readonly GameListing[] = [ticTacToe, fourInARow, ...gestureGames, memory];

export function findGame(id: string): GameListing | undefined {
  return games.find((game) => game.id === id);
}
