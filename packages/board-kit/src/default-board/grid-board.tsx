import type { ComponentChild, VNode } from 'preact';
import type { Host } from '../contract.ts';
import { labelOf, type Scalar, textOf, type Wording } from '../labels.ts';
import { cellName, isEmpty } from './move-groups.ts';
import type { Grid } from './shapes.ts';
import { SeatDisc, useTable } from './values.tsx';

interface GridBoardProps {
  readonly grid: Grid;
  /** The moves that a tap on a cell plays. */
  readonly placed: ReadonlyMap<number, unknown> | null;
  readonly host: Host;
}

/** Cells with these words hold a disc of that colour. */
const colours = ['black', 'white', 'red', 'yellow', 'blue', 'green'];
const longestCell = 4;

/** The view's first grid. Every cell is a button, so that the arrow keys can read the whole of it. */
export function GridBoard({ grid, placed, host }: GridBoardProps): VNode {
  const { wording, names } = useTable();
  const { key, columns, cells } = grid;
  const ofSeats = holdsSeats(grid, names.length);
  const rows = cells.length / columns;

  function draw(cell: Scalar): ComponentChild {
    if (isEmpty(cell)) return null;
    if (ofSeats) return <SeatDisc seat={Number(cell)} />;
    if (cell === true || colours.includes(String(cell))) return <span class="plain-stone" data-colour={String(cell)} />;
    const letters = [...textOf(wording, key, cell)].slice(0, longestCell);
    return (
      <span data-long={letters.length > 2} aria-hidden="true">
        {letters.join('')}
      </span>
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be sized by its aspect ratio
    <div
      class="plain-grid"
      role="group"
      aria-label={key === '' ? wording.site('board.grid') : labelOf(wording, key)}
      style={{ '--across': columns, '--down': rows }}
      data-columns={columns}
    >
      {cells.map((cell, index) => {
        const open = host.canMove && placed?.has(index) === true;
        return (
          <button key={index} type="button" aria-disabled={!open} onClick={() => open && host.send(placed?.get(index))}>
            {draw(cell)}
            <span class="visually-hidden">{describeCell(grid, index, wording, names)}</span>
          </button>
        );
      })}
    </div>
  );
}

/** "b2: X", or "b2: empty". */
export function describeCell(grid: Grid, index: number, wording: Wording, names: readonly string[]): string {
  const value = grid.cells[index] ?? null;
  const label = cellName(index, grid);
  if (isEmpty(value)) return wording.site('board.emptyCell', { label });
  const owner = typeof value === 'number' && holdsSeats(grid, names.length) ? names[value] : undefined;
  return wording.site('board.fact', { label, value: owner ?? textOf(wording, grid.key, value) });
}

/** A grid that has no nulls and is mostly zeros uses 0 for an empty cell, and not for the first seat. */
function holdsSeats({ cells }: Grid, seats: number): boolean {
  const fits = cells.every(
    (cell) => cell === null || (Number.isInteger(cell) && Number(cell) >= 0 && Number(cell) < seats),
  );
  const zeros = cells.filter((cell) => cell === 0).length;
  return fits && seats > 1 && (cells.includes(null) || zeros <= Math.ceil(cells.length / 2));
}
