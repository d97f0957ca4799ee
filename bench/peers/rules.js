// Tic-tac-toe for the peers. They check a move as Parlour does: its shape, its seat and its square.
const lines = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

export function isSquare(square) {
  return Number.isInteger(square) && square >= 0 && square < 9;
}

export function hasWon(cells, mark) {
  return lines.some((line) => line.every((square) => cells[square] === mark));
}
