import type { ConsequencesMove, ConsequencesView } from './consequences/schemas.ts';
import type { EmpiresMove, EmpiresView } from './empires/schemas.ts';
import type { FourInARowMove, FourInARowView } from './four-in-a-row/schemas.ts';
import type { LiarsDiceMove, LiarsDiceView } from './liars-dice/schemas.ts';
import type { MemoryMove, MemoryView } from './memory/schemas.ts';
import type { QuipsMove, QuipsView } from './quips/schemas.ts';
import type { ReversiMove, ReversiView } from './reversi/schemas.ts';
import type { GestureGameId } from './rock-paper-scissors/circle.ts';
import type { GestureMove, GestureView } from './rock-paper-scissors/schemas.ts';
import type { TicTacToeMove, TicTacToeView } from './tic-tac-toe/schemas.ts';
import type { WerewolfMove, WerewolfView } from './werewolf/schemas.ts';

/** Each shipped game's move and view, by its id, for `parlour/client`. A server may offer more. */
export interface Games extends Record<GestureGameId, { move: GestureMove; view: GestureView }> {
  'tic-tac-toe': { move: TicTacToeMove; view: TicTacToeView };
  'four-in-a-row': { move: FourInARowMove; view: FourInARowView };
  reversi: { move: ReversiMove; view: ReversiView };
  quips: { move: QuipsMove; view: QuipsView };
  consequences: { move: ConsequencesMove; view: ConsequencesView };
  memory: { move: MemoryMove; view: MemoryView };
  werewolf: { move: WerewolfMove; view: WerewolfView };
  empires: { move: EmpiresMove; view: EmpiresView };
  'liars-dice': { move: LiarsDiceMove; view: LiarsDiceView };
}
