export { mustAdvance, unopened } from './engine/advance.ts';
export { type Catalogue, makeCatalogue } from './engine/catalogue.ts';
export type { Input, Occupant, Terms } from './engine/inputs.ts';
export {
  checkpointFormat,
  forfeitOf,
  isRejection,
  type MatchState,
  playerOf,
  type Rejection,
  type Result,
  seatOf,
  viewOf,
} from './engine/match.ts';
export { hashSeed } from './engine/random.ts';
export { findDifference, outcomeOf, type Replay, replaySchema } from './engine/replay.ts';
export { type BotLevel, botLevels, type Rules, type Viewer } from './engine/rules.ts';
export { rematchOccupants } from './engine/seating.ts';
export { awaitedBot, type Step, submit } from './engine/submit.ts';
export { dueExpiry } from './engine/timing.ts';
export type { FourInARowMove, FourInARowView } from './four-in-a-row/schemas.ts';
export { catalogue } from './games.ts';
export type { Gesture, GestureGameId } from './gestures/circle.ts';
export type { GestureMove, GestureView, Round } from './gestures/schemas.ts';
export type { MemoryMove, MemoryView } from './memory/schemas.ts';
export type { TicTacToeMove, TicTacToeView } from './tic-tac-toe/schemas.ts';
