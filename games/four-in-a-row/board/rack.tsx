import type { VNode } from 'preact';
import { height, width } from '../grid.ts';
import type { FourInARowView } from '../schemas.ts';

const pitch = 100;
const holeRadius = 39;

/** A cell's place, from 0 at the top left. */
export function placeOf(cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / width), column: cell % width };
}

/** The top row of the picture is for a disc that has yet to drop. */
function centreOf(cell: number): { x: number; y: number } {
  const { row, column } = placeOf(cell);
  return { x: (column + 0.5) * pitch, y: (row + 1.5) * pitch };
}

const holes = Array.from({ length: width * height }, (_, cell) => {
  const { x, y } = centreOf(cell);
  return `M${x - holeRadius} ${y}a1 1 0 0 0 ${2 * holeRadius} 0a1 1 0 0 0 ${-2 * holeRadius} 0Z`;
}).join('');

const outline = 'M16 96H684q22 0 22 22V684q0 22-22 22H16q-22 0-22-22V118q0-22 22-22Z';

/** The picture of the board. Discs fall between its back and its pierced front. */
export function Rack({ view, still }: { view: FourInARowView; still: boolean }): VNode {
  const winning = view.lines.flat();
  const discs = view.board.map((seat, cell) => {
    if (seat === null) return null;
    const { x, y } = centreOf(cell);
    return (
      <g key={cell} transform={`translate(${x} ${y})`}>
        <g
          class="four-disc"
          data-falls={cell === view.last && !still}
          data-faded={winning.length > 0 && !winning.includes(cell)}
          style={{ '--rows': placeOf(cell).row + 1 }}
        >
          <Disc seat={seat} />
        </g>
      </g>
    );
  });
  const last = view.last === null ? null : centreOf(view.last);

  return (
    <svg class="four-rack" viewBox="0 0 700 700" aria-hidden="true">
      <path class="four-back" d={outline} />
      {discs}
      <path class="four-front" d={outline + holes} />
      <path class="four-rims" d={holes} />
      {last && winning.length === 0 && <circle key={view.last} class="four-last" cx={last.x} cy={last.y} r="43" />}
      {view.lines.map((line) => (
        <WinningLine key={line.join()} line={line} />
      ))}
    </svg>
  );
}

function WinningLine({ line }: { line: readonly number[] }): VNode {
  const centres = line.map(centreOf);
  return (
    <g class="four-line">
      <polyline points={centres.map(({ x, y }) => `${x},${y}`).join(' ')} pathLength={1} />
      {centres.map(({ x, y }) => (
        <circle key={`${x},${y}`} cx={x} cy={y} r="43" />
      ))}
    </g>
  );
}

/** Drawn round the origin, for a cell 100 wide. The ring and the diamond tell the seats apart without colour. */
export function Disc({ seat }: { seat: number }): VNode {
  return (
    <>
      <circle r="42" fill={seat === 0 ? 'var(--piece-red)' : 'var(--piece-blue)'} />
      {seat === 0 ? (
        <circle r="21" fill="none" stroke="var(--ivory)" stroke-width="7" />
      ) : (
        <path d="M0-19L15 0L0 19L-15 0Z" fill="var(--ivory)" />
      )}
    </>
  );
}
