import type { VNode } from 'preact';
import type { FourInARowMove, FourInARowView } from '../../../../../games/index.ts';
import type { Translator } from '../../i18n/translator.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { BoardProps } from '../game.ts';
import { useRovingFocus } from '../use-roving-focus.ts';
import { cellsOf, width } from './cells.ts';
import { Disc } from './disc.tsx';
import { Rack } from './rack.tsx';
import './board.css';

const centre = 3;

/** `sender` is the seat whose disc is on its way to this column. */
function describeColumn(t: Translator['t'], view: FourInARowView, column: number, sender: number | null): string {
  const discs = cellsOf(column).flatMap((cell) => {
    const seat = view.board[cell] ?? null;
    const state = view.lines.flat().includes(cell) ? 'winning' : 'plain';
    return seat === null ? [] : t('fourInARow.disc', { seat, state });
  });
  if (sender !== null) discs.push(t('fourInARow.disc', { seat: sender, state: 'pending' }));
  const state = view.board[column] === null ? 'open' : 'full';
  return t('fourInARow.column', { column: column + 1, state, discs: discs.join(', ') || 'none' });
}

export function Board({
  view,
  seat,
  legal,
  pending,
  replay,
  onMove,
}: BoardProps<FourInARowView, FourInARowMove>): VNode {
  const { t } = useTranslation();
  const focusProps = useRovingFocus({ rows: 1, columns: width }, centre);
  // The push that shows a move can arrive before the reply that confirms it.
  const landed = view.last !== null && view.board[view.last] === seat;

  const columns = [...Array(width).keys()].map((column) => {
    const move = legal.find((candidate) => candidate.column === column);
    const sent = !landed && pending?.column === column;
    return (
      <button
        key={column}
        type="button"
        class="four-column"
        aria-label={describeColumn(t, view, column, sent ? seat : null)}
        aria-disabled={!move}
        onClick={() => move && onMove(move)}
        {...focusProps(column)}
      >
        {seat !== null && (move || sent) && (
          <svg class="four-held" viewBox="-50 -46 100 100" data-sent={sent} aria-hidden="true">
            <circle r="44" fill="var(--ivory)" />
            <Disc seat={seat} />
          </svg>
        )}
      </button>
    );
  });

  return (
    <fieldset class="four-board" dir="ltr" aria-label={t('fourInARow.board')}>
      <Rack view={view} still={replay} />
      {columns}
    </fieldset>
  );
}
