export { mustAdvance, unopened } from './advance.ts';
export { type Catalogue, makeCatalogue } from './catalogue.ts';
export { checkpointFormats, makeCheckpoint, openCheckpoint } from './checkpoint.ts';
export { RulesFault } from './fault.ts';
export type { Input, InputOf, Occupant, Terms } from './inputs.ts';
export {
  botOf,
  botSight,
  canMove,
  carriesOver,
  forfeitOf,
  isRejection,
  type MatchState,
  personOf,
  playerOf,
  type Rejection,
  type Result,
  replayViewOf,
  seatOf,
  viewOf,
} from './match.ts';
export { readNotices } from './notices.ts';
export { blankMove, movesOf } from './playing.ts';
export { hashSeed, makeRandom, type Random, shuffle } from './random.ts';
export { findDifference, outcomeOf, type Replay, replaySchema } from './replay.ts';
export {
  type BotLevel,
  type BotSight,
  botLevels,
  botLevelsOf,
  maxSeats,
  type Rules,
  type Screen,
  type TextBoard,
  type Viewer,
  type Written,
} from './rules.ts';
export { describeProblems, type JsonSchema, jsonSchemaOf, type Problem, parseOptions } from './schemas.ts';
export { chooseMove, efforts, type Thinking } from './search/choose.ts';
export type { Choice } from './search/simulation.ts';
export { rematchOccupants } from './seating.ts';
export { isAnsweredAtOnce, type Step, sizeLimits, submit, submitThinking, thinksDeeper } from './submit.ts';
export { dueExpiry, hostHold } from './timing.ts';
