import type { Screen, TextBoard } from 'parlour/game';
import { columns, countDiscs, legalMoves, size, squares } from './grid.ts';
import type { ReversiMove, ReversiView } from './schemas.ts';

const marks = ['X', 'O'];

function drawCells(view: ReversiView, { seat, paint }: Screen): string[] {
  const open = seat !== null && seat === view.toMove ? legalMoves(view, seat) : [];
  return view.board.map((owner, cell) => {
    if (owner === null) return open.some(({ square }) => square === squares[cell]) ? ' + ' : paint('dim', ' · ');
    const disc = paint(owner === 0 ? 'red' : 'cyan', ` ${marks[owner]} `);
    return cell === view.last ? paint('inverse', disc) : disc;
  });
}

export const terminal: TextBoard<ReversiMove, ReversiView> = {
  hint: 'a square marked +, such as f5',

  draw(view: ReversiView, screen: Screen): string {
    const cells = drawCells(view, screen);
    const captions = countDiscs(view.board).map((count, seat) => {
      return `    ${marks[seat]}: ${screen.names[seat]}, ${count}${seat === view.passed ? ', passes' : ''}`;
    });
    const rows = Array.from({ length: size }, (_, row) => {
      return `  ${row + 1}${cells.slice(row * size, (row + 1) * size).join('')}${captions[row] ?? ''}`;
    });
    return [`    ${columns.join('  ')}`, ...rows].join('\n');
  },

  parse(line: string): ReversiMove | null {
    const square = line.toLowerCase();
    return squares.includes(square) ? { square } : null;
  },
};
