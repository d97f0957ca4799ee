import type { Host, Page, SeatMark } from 'parlour/board';
import { fromPreact } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { type Mark as Letter, markOf, squares } from '../grid.ts';
import type { TicTacToeMove, TicTacToeView } from '../schemas.ts';
import './board.css';

type Table = Host<TicTacToeView, TicTacToeMove>;

const side = 3;
const centre = 4;

/** A square's place as people count it, from 1. */
function placeOf(index: number): { row: number; column: number } {
  return { row: Math.floor(index / side) + 1, column: (index % side) + 1 };
}

function Board({ view, seat, moves, pending, send, t }: Table): VNode {
  const own = seat === null ? null : markOf(seat);

  const buttons = view.board.map((letter, index) => {
    const square = squares[index];
    const move = moves.find((candidate) => candidate.square === square);
    const sent = letter === null && pending[0]?.square === square;
    const state = sent ? 'pending' : view.line?.includes(index) ? 'winning' : 'plain';
    return (
      <button
        key={square}
        type="button"
        class="ttt-square"
        data-state={state}
        aria-label={t('ticTacToe.square', { ...placeOf(index), mark: (sent ? own : letter) ?? 'none', state })}
        aria-disabled={!move}
        onClick={() => move && send(move)}
      >
        {letter && <Mark letter={letter} look={index === view.last ? 'fresh' : undefined} />}
        {own && (move || sent) && <Mark letter={own} look={sent ? 'pending' : 'preview'} />}
      </button>
    );
  });

  return (
    <fieldset
      class="ttt-board"
      dir="ltr"
      aria-label={t('ticTacToe.board')}
      data-columns={side}
      data-first={centre}
      data-won={view.line !== null}
    >
      {buttons}
      {view.line && <WinningLine line={view.line} />}
    </fieldset>
  );
}

function WinningLine({ line }: { line: readonly number[] }): VNode {
  const from = placeOf(Math.min(...line));
  const to = placeOf(Math.max(...line));
  const overshoot = 0.12;
  const dx = (to.column - from.column) * overshoot;
  const dy = (to.row - from.row) * overshoot;
  return (
    <svg class="ttt-line" viewBox="0.5 0.5 3 3" aria-hidden="true">
      <path d={`M${from.column - dx} ${from.row - dy}L${to.column + dx} ${to.row + dy}`} pathLength={1} />
    </svg>
  );
}

/** Each stroke's length is given as 1, so that one animation draws them all. */
function Mark({ letter, look }: { letter: Letter; look?: 'fresh' | 'pending' | 'preview' }): VNode {
  return (
    <svg class="ttt-mark" viewBox="0 0 100 100" data-letter={letter} data-look={look} aria-hidden="true">
      {letter === 'X' ? (
        <>
          <path d="M27 26Q48 51 74 74" pathLength={1} />
          <path d="M73 26Q52 47 27 74" pathLength={1} />
        </>
      ) : (
        <path d="M50 23a27 27 0 1 0 .1 0" pathLength={1} />
      )}
    </svg>
  );
}

function Seat({ seat, t }: SeatMark): VNode {
  return (
    <span role="img" aria-label={t('ticTacToe.seat', { mark: markOf(seat) })}>
      <Mark letter={markOf(seat)} />
    </span>
  );
}

function Rules({ t }: Page): VNode {
  return (
    <>
      <p>{t('ticTacToe.rules.play')}</p>
      <p>{t('ticTacToe.rules.win')}</p>
      <h3>{t('ticTacToe.rules.botsTitle')}</h3>
      <p>{t('ticTacToe.rules.bots')}</p>
      <h3>{t('ticTacToe.rules.keysTitle')}</h3>
      <p>{t('ticTacToe.rules.keys')}</p>
    </>
  );
}

export default fromPreact(Board);
export const drawSeatMark = fromPreact(Seat);
export const drawRules = fromPreact(Rules);
export { legalMoves } from '../grid.ts';

export function beforeReply(before: TicTacToeView, after: TicTacToeView, seat: number): TicTacToeView | null {
  const last = after.board.findIndex((mark, index) => mark === markOf(seat) && before.board[index] === null);
  if (last === -1 || last === after.last) return null;
  return { board: before.board.map((mark, index) => (index === last ? markOf(seat) : mark)), line: null, last };
}

export function announce(before: TicTacToeView, { view, names, t }: Table): string[] {
  return view.board.flatMap((mark, index) => {
    if (mark === null || before.board[index] !== null) return [];
    return t('ticTacToe.moved', { name: names[mark === markOf(0) ? 0 : 1] ?? '', mark, ...placeOf(index) });
  });
}
