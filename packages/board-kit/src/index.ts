// `parlour/board`: all that a board may use. A board that needs only the types has nothing to import at run time.
export type {
  BoardModule,
  Draw,
  Habits,
  Host,
  OptionsForm,
  Page,
  Result,
  RulesPage,
  SeatMark,
  WrittenItem,
} from './contract.ts';
export { cellAfterKey, type Grid } from './grid.ts';
export { playSound, type Sound } from './sounds.ts';
