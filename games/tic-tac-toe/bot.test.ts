import { expect, test } from 'vitest';
import { ticTacToe as rules } from './rules.ts';

/** Every move that the bot might choose, whatever chance gives it. */
function choices(level, seat, view) {
  const moves = Array.from({ length: 9 }, (_, draw) =>
    rules.bot.choose({ level, seat, view, memory: null }, (bound) => draw % bound),
  );
  return [...new Set(moves.map(({ square }) => square))];
}

function countLosses(level, botSeat, state = rules.setup()) {
  const { waitingFor, scores } = rules.status(state);
  const [seat] = waitingFor;
  if (seat === undefined) return scores[1 - botSeat];
  const view = rules.view(state, seat);
  const moves =
    seat === botSeat ? choices(level, seat, view).map((square) => ({ square })) : rules.legalMoves(view, seat);
  return moves.reduce((losses, move) => losses + countLosses(level, botSeat, rules.play(state, seat, move).state), 0);
}

const viewOf = (marks) => ({ board: [...marks].map((mark) => (mark === '.' ? null : mark)) });

test.each([0, 1])('hard never loses from seat %i, over every line of play and every choice of its own', (seat) => {
  expect(countLosses('hard', seat)).toBe(0);
});

test('medium can be beaten', () => {
  expect(countLosses('medium', 1, rules.play(rules.setup(), 0, { square: 'sq11' }).state)).toBeGreaterThan(0);
});

test('medium wins in one before it blocks in one', () => {
  expect(choices('medium', 1, viewOf('XX.OO...X'))).toEqual(['sq23']);
  expect(choices('medium', 1, viewOf('XX.O.....'))).toEqual(['sq13']);
});

test('easy may take any free square', () => {
  expect(choices('easy', 1, viewOf('XX.O.....'))).toEqual(['sq13', 'sq22', 'sq23', 'sq31', 'sq32', 'sq33']);
});
