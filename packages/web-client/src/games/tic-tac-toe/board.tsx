import type { VNode } from 'preact';
import type { TicTacToeView } from '../../../../../games/index.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { BoardProps } from '../game.ts';
import { useRovingFocus } from '../use-roving-focus.ts';
import { letterOf, Mark } from './marks.tsx';
import { type Move, placeOf, side, squareOf } from './squares.ts';
import './board.css';

const centre = 4;

export function Board({ view, seat, legal, pending, onMove }: BoardProps<TicTacToeView, Move>): VNode {
  const { t } = useTranslation();
  const focusProps = useRovingFocus({ rows: side, columns: side }, centre);
  const own = seat === null ? null : letterOf(seat);

  const squares = view.board.map((letter, index) => {
    const square = squareOf(index);
    const move = legal.find((candidate) => candidate.square === square);
    const sent = letter === null && pending?.square === square;
    const state = sent ? 'pending' : view.line?.includes(index) ? 'winning' : 'plain';
    return (
      <button
        key={square}
        type="button"
        class="ttt-square"
        data-state={state}
        aria-label={t('ticTacToe.square', { ...placeOf(index), mark: (sent ? own : letter) ?? 'none', state })}
        aria-disabled={!move}
        onClick={() => move && onMove(move)}
        {...focusProps(index)}
      >
        {letter && <Mark letter={letter} look={index === view.last ? 'fresh' : undefined} />}
        {own && (move || sent) && <Mark letter={own} look={sent ? 'pending' : 'preview'} />}
      </button>
    );
  });

  return (
    <fieldset class="ttt-board" dir="ltr" aria-label={t('ticTacToe.board')} data-won={view.line !== null}>
      {squares}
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
