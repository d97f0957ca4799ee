import { isGame, type Match, type Move, type View } from '@parlour/protocol/client';
import type { Board } from './board.ts';
import type { Paint } from './terminal.ts';
import { capitalised, namesAt } from './text.ts';

const squares = ['sq11', 'sq12', 'sq13', 'sq21', 'sq22', 'sq23', 'sq31', 'sq32', 'sq33'] as const;

function drawSquare({ board, line, last }: View<'tic-tac-toe'>, index: number, paint: Paint): string {
  const mark = board[index];
  if (!mark) return paint('dim', ` ${index + 1} `);
  const coloured = mark === 'X' ? paint('red', ' X ') : paint('cyan', ' O ');
  if (line?.includes(index)) return paint('inverse', coloured);
  return index === last ? paint('bold', coloured) : coloured;
}

export const ticTacToe: Board = {
  title: 'Tic-tac-toe',
  hint: 'a square, 1 to 9',

  draw(match: Match, paint: Paint): string {
    if (!isGame(match, 'tic-tac-toe') || !match.view) return '';
    const { view } = match;
    const captions = ['X', 'O'].map((mark, seat) => `    ${mark}: ${capitalised(namesAt(match, [seat]))}`);
    const rows = [0, 1, 2].map((row) => {
      const cells = [0, 1, 2].map((column) => drawSquare(view, row * 3 + column, paint));
      return `  ${cells.join('│')}${captions[row] ?? ''}`;
    });
    return `\n${rows.join('\n  ───┼───┼───\n')}\n`;
  },

  parseMove(line: string): Move<'tic-tac-toe'> | null {
    const square = squares.find((name, index) => line === name || line === String(index + 1));
    return square ? { square } : null;
  },
};
