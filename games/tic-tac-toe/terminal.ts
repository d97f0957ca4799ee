import type { Screen, TextBoard } from 'parlour/game';
import { squares } from './grid.ts';
import type { TicTacToeMove, TicTacToeView } from './schemas.ts';

function drawSquare({ board, line, last }: TicTacToeView, index: number, { paint }: Screen): string {
  const mark = board[index];
  if (!mark) return paint('dim', ` ${index + 1} `);
  const coloured = mark === 'X' ? paint('red', ' X ') : paint('cyan', ' O ');
  if (line?.includes(index)) return paint('inverse', coloured);
  return index === last ? paint('bold', coloured) : coloured;
}

export const terminal: TextBoard<TicTacToeMove, TicTacToeView> = {
  hint: 'a square, 1 to 9',

  draw(view: TicTacToeView, screen: Screen): string {
    const captions = ['X', 'O'].map((mark, seat) => `    ${mark}: ${screen.names[seat]}`);
    const rows = [0, 1, 2].map((row) => {
      const cells = [0, 1, 2].map((column) => drawSquare(view, row * 3 + column, screen));
      return `  ${cells.join('│')}${captions[row] ?? ''}`;
    });
    return rows.join('\n  ───┼───┼───\n');
  },

  parse(line: string): TicTacToeMove | null {
    const square = squares.find((name, index) => line.toLowerCase() === name || line === String(index + 1));
    return square ? { square } : null;
  },
};
