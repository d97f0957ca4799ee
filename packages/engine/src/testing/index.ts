// `parlour/game/testing`: all that a game's tests may use.
export { type TableSetup, TestTable } from './table.ts';
export type { Trial } from './trial.ts';
