import type { MemoryMove, MemoryView } from '../../../../../games/index.ts';
import type { GameClient } from '../game.ts';
import { announce } from './announce.ts';
import { Board } from './board.tsx';
import { SeatMark } from './face.tsx';
import { Options } from './options.tsx';
import { legalMoves } from './places.ts';
import { Rules } from './rules.tsx';

export const client: GameClient<MemoryView, MemoryMove> = {
  Board,
  SeatMark,
  Rules,
  Options,
  legalMoves,
  announce,
  showsEnding: true,
};
