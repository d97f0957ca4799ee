// Two players eat a bar of chocolate. A bite takes one square, and all that lie above it and to its right.
// Whoever is left with the mouldy square, at the bottom left, has lost.

/** @import { Rules } from 'parlour/game' */

/**
 * @typedef {{ turn: number, columns: number, eatenBy: (number | null)[] }} State The squares run row by row.
 * @typedef {{ square: number }} Move
 * @typedef {State} View Nothing is secret here. In a card game, a view would lack the other hands.
 */

const rows = 4;

/** @type {Rules<State, Move, View>} */
export const rules = {
  id: 'my-game',
  version: 1,
  seats: { min: 2, max: 2 },

  // `random` and `at` are the only chance and time that rules may use.
  setup(_table, { random }) {
    const columns = 5 + random(2);
    return { turn: 0, columns, eatenBy: Array(rows * columns).fill(null) };
  },

  // The match is over when it waits for nobody.
  status(state) {
    const { turn } = state;
    if (bites(state).length > 0) return { turn, waitingFor: [turn % 2], scores: [0, 0] };
    return { turn, waitingFor: [], scores: turn % 2 === 1 ? [1, 0] : [0, 1] };
  },

  // Only a move that `legalMoves` lists gets here. Return a new state, and never change the old one.
  play(state, seat, { square }) {
    const eatenBy = state.eatenBy.map((eater, other) => eater ?? (isTaken(state, square, other) ? seat : null));
    return { state: { ...state, turn: state.turn + 1, eatenBy } };
  },

  view: ({ turn, columns, eatenBy }) => ({ turn, columns, eatenBy }),

  legalMoves: (view) => bites(view).map((square) => ({ square })),

  // A state that fits the view. With it, Parlour's medium and hard bots can play.
  imagine: (view) => view,

  testing: { noSecrets: true },
};

/** @param {View} view */
export function mouldySquare({ columns }) {
  return (rows - 1) * columns;
}

/** @param {View} view */
function bites(view) {
  return [...view.eatenBy.keys()].filter((square) => view.eatenBy[square] === null && square !== mouldySquare(view));
}

/**
 * @param {View} view
 * @param {number} bite
 * @param {number} square
 */
function isTaken({ columns }, bite, square) {
  return Math.floor(square / columns) <= Math.floor(bite / columns) && square % columns >= bite % columns;
}
