import type { Host, Page, SeatMark } from 'parlour/board';
import { fromPreact } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { columns, countDiscs, finalScores, flipsOf, placeOf, size, squares } from '../grid.ts';
import type { ReversiMove, ReversiView } from '../schemas.ts';
import { Disc, Face } from './disc.tsx';
import './board.css';

type Table = Host<ReversiView, ReversiMove>;

/** Black may open there. */
const firstStop = squares.indexOf('d3');

function distanceBetween(cell: number, other: number): number {
  const [from, to] = [placeOf(cell), placeOf(other)];
  return Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column));
}

function Square({ cell, table }: { cell: number; table: Table }): VNode {
  const { view, seat, moves, pending, send, t } = table;
  const square = squares[cell] ?? '';
  const owner = view.board[cell] ?? null;
  const move = moves.find((legal) => legal.square === square);
  const sent = owner === null && pending[0]?.square === square;

  function describe(): string {
    if (owner !== null) return t('square.disc', { square, seat: owner, last: String(cell === view.last) });
    if (sent) return t('square.sent', { square });
    if (!move || seat === null) return t('square.empty', { square });
    return t('square.open', { square, count: flipsOf(view.board, seat, cell).length });
  }

  return (
    <button
      type="button"
      class="reversi-square"
      aria-label={describe()}
      aria-disabled={!move}
      data-last={cell === view.last}
      onClick={() => move && send(move)}
    >
      {owner !== null && <Disc seat={owner} distance={distanceBetween(cell, view.last ?? cell)} />}
      {seat !== null && (move || sent) && (
        <span class="reversi-held" data-sent={sent}>
          <Face seat={seat} />
        </span>
      )}
    </button>
  );
}

/** A seat's count of discs. The page names the players, except on a shared screen. */
function Tally({ seat, table }: { seat: number; table: Table }): VNode {
  const { view, form, names, waitingFor, result, t } = table;
  const count = countDiscs(view.board)[seat] ?? 0;
  const lit = result ? result.ranks[seat] === 1 : waitingFor.includes(seat);
  return (
    <p class="reversi-tally" data-seat={seat} data-lit={lit}>
      <Face seat={seat} />
      <strong aria-hidden="true">{count}</strong>
      <span class="visually-hidden">{t('tally', { seat, count })}</span>
      {form === 'screen' && <bdi>{names[seat]}</bdi>}
    </p>
  );
}

/** What the discs do not show by themselves: a pass, or a score that counts empty squares. */
function noteOn({ view, seat, t }: Table): string | null {
  if (view.passed !== null) return view.passed === seat ? t('note.youPass') : t('note.pass', { seat: view.passed });
  if (view.toMove !== null || !view.board.includes(null)) return null;
  const [black, white] = finalScores(view.board);
  return t('note.blocked', { black, white });
}

function Board(table: Table): VNode {
  const { form, replay, t } = table;
  const note = noteOn(table);
  return (
    <div class="reversi" dir="ltr" data-form={form} data-still={replay}>
      <Tally seat={0} table={table} />
      <p class="reversi-note" dir="auto">
        {note && <span>{note}</span>}
      </p>
      <Tally seat={1} table={table} />
      <div class="reversi-frame">
        <div class="reversi-letters" aria-hidden="true">
          {columns.map((letter) => (
            <span key={letter}>{letter}</span>
          ))}
        </div>
        <div class="reversi-numbers" aria-hidden="true">
          {columns.map((_, row) => (
            <span key={row}>{row + 1}</span>
          ))}
        </div>
        <fieldset class="reversi-squares" aria-label={t('board')} data-columns={size} data-first={firstStop}>
          {squares.map((square, cell) => (
            <Square key={square} cell={cell} table={table} />
          ))}
        </fieldset>
      </div>
    </div>
  );
}

function Seat({ seat, t }: SeatMark): VNode {
  return <Face seat={seat} label={t('seat', { seat })} />;
}

function Rules({ t }: Page): VNode {
  return (
    <>
      <p>{t('rules.play')}</p>
      <p>{t('rules.pass')}</p>
      <p>{t('rules.win')}</p>
      <h3>{t('rules.botsTitle')}</h3>
      <p>{t('rules.bots')}</p>
      <h3>{t('rules.keysTitle')}</h3>
      <p>{t('rules.keys')}</p>
    </>
  );
}

export default fromPreact(Board);
export const drawSeatMark = fromPreact(Seat);
export const drawRules = fromPreact(Rules);
export { legalMoves } from '../grid.ts';

/** Only the latest move, since the view does not say who played any that were missed. */
export function announce(before: ReversiView, table: Table): string[] {
  const { view, names, t } = table;
  if (view.last === null || view.last === before.last) return [];
  const name = names[view.board[view.last] ?? 0] ?? '';
  const [black, white] = countDiscs(view.board);
  const moved = t('moved', { name, square: squares[view.last] ?? '', count: view.flipped.length, black, white });
  const note = noteOn(table);
  return note === null ? [moved] : [moved, note];
}
