import type { Played, Rules, Status } from 'parlour/game';
import { countDiscs, finalScores, flipsOf, hasMove, legalMoves, squares } from './grid.ts';
import { type ReversiMove, type ReversiView, schemas } from './schemas.ts';

/** Nothing is hidden. */
type State = ReversiView;

const firstDiscs: Readonly<Record<string, number>> = { d5: 0, e4: 0, d4: 1, e5: 1 };

export const reversi: Rules<State, ReversiMove, ReversiView> = {
  id: 'reversi',
  version: 1,
  seats: { min: 2, max: 2 },
  schemas,
  testing: { moves: () => squares.map((square) => ({ square })), noSecrets: true },

  setup(): State {
    const board = squares.map((square) => firstDiscs[square] ?? null);
    return { board, toMove: 0, passed: null, last: null, flipped: [] };
  },

  status({ board, toMove }: State): Status {
    const discs = countDiscs(board);
    // Each turn adds one disc to the first four.
    const turn = discs[0] + discs[1] - 4;
    if (toMove === null) return { turn, waitingFor: [], scores: finalScores(board) };
    return { turn, waitingFor: [toMove], scores: discs };
  },

  play(state: State, seat: number, { square }: ReversiMove): Played<State> {
    const last = squares.indexOf(square);
    if (state.board[last] !== null) return { illegal: 'square_taken' };
    const flipped = flipsOf(state.board, seat, last);
    if (flipped.length === 0) return { illegal: 'nothing_to_flip' };

    const board = state.board.with(last, seat);
    for (const cell of flipped) board[cell] = seat;
    const other = 1 - seat;
    const toMove = hasMove(board, other) ? other : hasMove(board, seat) ? seat : null;
    return { state: { board, toMove, passed: toMove === seat ? other : null, last, flipped } };
  },

  view({ board, toMove, passed, last, flipped }: State): ReversiView {
    return { board, toMove, passed, last, flipped };
  },

  legalMoves,
  imagine: (view: ReversiView): State => view,
};
