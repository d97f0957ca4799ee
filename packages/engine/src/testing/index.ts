// `parlour/game/testing`: all that a game's tests may use.
export { type CheckOptions, type CheckReport, checkGame, GameCheckError } from './check-game.ts';
export { type TableSetup, TestTable } from './table.ts';
