export { mustAdvance, unopened } from './advance.ts';
export { type Catalogue, makeCatalogue } from './catalogue.ts';
export type { Input, Occupant, Terms } from './inputs.ts';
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
} from './match.ts';
export { hashSeed } from './random.ts';
export { findDifference, outcomeOf, type Replay, replaySchema } from './replay.ts';
export { type BotLevel, botLevels, botLevelsOf, maxSeats, type Rules, type Viewer } from './rules.ts';
export { describeProblems, type JsonSchema, jsonSchemaOf, parseOptions } from './schemas.ts';
export { chooseMove, randomMove, type Thinking } from './search/choose.ts';
export type { Choice } from './search/simulation.ts';
export { rematchOccupants } from './seating.ts';
export { awaitedBot, type Step, submit } from './submit.ts';
export { dueExpiry } from './timing.ts';
