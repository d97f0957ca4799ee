import type { Host, Page, SeatMark } from 'parlour/board';
import { fromPreact } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { columns, height, width } from '../grid.ts';
import type { FourInARowMove, FourInARowView } from '../schemas.ts';
import { Disc, placeOf, Rack } from './rack.tsx';
import './board.css';

type Table = Host<FourInARowView, FourInARowMove>;

const centre = 3;

/** From the bottom up. */
function cellsOf(column: number): number[] {
  return Array.from({ length: height }, (_, level) => (height - 1 - level) * width + column);
}

/** The cells filled between two views: the lower ones first, and the latest last. */
function filledBetween(before: FourInARowView, after: FourInARowView): number[] {
  return [...after.board.keys()]
    .filter((cell) => before.board[cell] === null && after.board[cell] !== null)
    .sort((a, b) => Number(a === after.last) - Number(b === after.last) || b - a);
}

/** `sender` is the seat whose disc is on its way to this column. */
function describeColumn(t: Page['t'], view: FourInARowView, column: number, sender: number | null): string {
  const discs = cellsOf(column).flatMap((cell) => {
    const seat = view.board[cell] ?? null;
    const state = view.lines.flat().includes(cell) ? 'winning' : 'plain';
    return seat === null ? [] : t('fourInARow.disc', { seat, state });
  });
  if (sender !== null) discs.push(t('fourInARow.disc', { seat: sender, state: 'pending' }));
  const state = view.board[column] === null ? 'open' : 'full';
  return t('fourInARow.column', { column: column + 1, state, discs: discs.join(', ') || 'none' });
}

function Board({ view, seat, moves, pending, replay, form, send, t }: Table): VNode {
  // The push that shows a move can arrive before the reply that confirms it.
  const landed = view.last !== null && view.board[view.last] === seat;

  const buttons = columns.map((column) => {
    const move = moves.find((candidate) => candidate.column === column);
    const sent = !landed && pending[0]?.column === column;
    return (
      <button
        key={column}
        type="button"
        class="four-column"
        aria-label={describeColumn(t, view, column, sent ? seat : null)}
        aria-disabled={!move}
        onClick={() => move && send(move)}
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
    <fieldset
      class="four-board"
      dir="ltr"
      data-form={form}
      aria-label={t('fourInARow.board')}
      data-columns={width}
      data-first={centre}
    >
      <Rack view={view} still={replay} />
      {buttons}
    </fieldset>
  );
}

function Seat({ seat, t }: SeatMark): VNode {
  return (
    <svg viewBox="-56 -56 112 112" role="img" aria-label={t('fourInARow.seat', { seat })}>
      <Disc seat={seat} />
    </svg>
  );
}

function Rules({ t }: Page): VNode {
  return (
    <>
      <p>{t('fourInARow.rules.play')}</p>
      <p>{t('fourInARow.rules.win')}</p>
      <h3>{t('fourInARow.rules.botsTitle')}</h3>
      <p>{t('fourInARow.rules.bots')}</p>
      <h3>{t('fourInARow.rules.keysTitle')}</h3>
      <p>{t('fourInARow.rules.keys')}</p>
    </>
  );
}

export default fromPreact(Board);
export const drawSeatMark = fromPreact(Seat);
export const drawRules = fromPreact(Rules);
export { legalMoves } from '../grid.ts';

export function beforeReply(before: FourInARowView, after: FourInARowView, seat: number): FourInARowView | null {
  const [last, ...replies] = filledBetween(before, after);
  if (last === undefined || replies.length !== 1 || after.board[last] !== seat) return null;
  return { board: before.board.map((owner, cell) => (cell === last ? seat : owner)), lines: [], last };
}

export function announce(before: FourInARowView, { view, names, t }: Table): string[] {
  return filledBetween(before, view).map((cell) => {
    const seat = view.board[cell] ?? 0;
    const { row, column } = placeOf(cell);
    return t('fourInARow.moved', { name: names[seat] ?? '', seat, column: column + 1, row: height - row });
  });
}
