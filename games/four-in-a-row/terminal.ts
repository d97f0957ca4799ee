import type { Screen, TextBoard } from 'parlour/game';
import { columns, height, width } from './grid.ts';
import type { FourInARowMove, FourInARowView } from './schemas.ts';

function drawCell({ board, lines, last }: FourInARowView, index: number, { paint }: Screen): string {
  if (board[index] === null) return paint('dim', ' · ');
  const disc = board[index] === 0 ? paint('red', ' X ') : paint('cyan', ' O ');
  if (lines.flat().includes(index)) return paint('inverse', disc);
  return index === last ? paint('bold', disc) : disc;
}

export const terminal: TextBoard<FourInARowMove, FourInARowView> = {
  hint: `a column, 1 to ${width}`,

  draw(view: FourInARowView, screen: Screen): string {
    const captions = ['X', 'O'].map((mark, seat) => `    ${mark}: ${screen.names[seat]}`);
    const rows = Array.from({ length: height }, (_, row) => {
      const cells = columns.map((column) => drawCell(view, row * width + column, screen));
      return `  ${cells.join('')}${captions[row] ?? ''}`;
    });
    return [...rows, `  ${columns.map((column) => ` ${column + 1} `).join('')}`].join('\n');
  },

  parse(line: string): FourInARowMove | null {
    const column = columns.find((index) => line === String(index + 1));
    return column === undefined ? null : { column };
  },
};
