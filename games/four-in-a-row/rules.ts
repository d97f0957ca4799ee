import type { Played, Rules, Status } from 'parlour/game';
import { bot } from './bot.ts';
import { columns, completedFours, emptyBoard, landingCell, legalMoves } from './grid.ts';
import { type FourInARowMove, type FourInARowView, schemas } from './schemas.ts';

interface State extends FourInARowView {
  readonly turn: number;
}

export const fourInARow: Rules<State, FourInARowMove, FourInARowView> = {
  id: 'four-in-a-row',
  version: 1,
  seats: { min: 2, max: 2 },
  schemas,
  bot,
  testing: { moves: () => columns.map((column) => ({ column })), noSecrets: true },

  setup(): State {
    return { board: emptyBoard, turn: 0, lines: [], last: null };
  },

  status({ board, turn, lines }: State): Status {
    if (lines.length > 0) return { turn, waitingFor: [], scores: turn % 2 === 1 ? [1, 0] : [0, 1] };
    return { turn, waitingFor: turn === board.length ? [] : [turn % 2], scores: [0, 0] };
  },

  play({ board, turn }: State, seat: number, { column }: FourInARowMove): Played<State> {
    const last = landingCell(board, column);
    if (last < 0) return { illegal: 'column_full' };
    return { state: { board: board.with(last, seat), turn: turn + 1, lines: completedFours(board, seat, last), last } };
  },

  view({ board, lines, last }: State): FourInARowView {
    return { board, lines, last };
  },

  legalMoves,
};
