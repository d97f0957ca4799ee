import type { GameListing } from './game.ts';
import { ticTacToe } from './tic-tac-toe/listing.tsx';

const games: readonly GameListing[] = [ticTacToe];

export function findGame(id: string): GameListing | undefined {
  return games.find((game) => game.id === id);
}
