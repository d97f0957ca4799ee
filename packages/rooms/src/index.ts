export { agendaOf, isBetweenRounds, nextRoundAt, type RoomStep } from './agenda.ts';
export { findTable, place } from './contest.ts';
export { advanceRoom, roomCheckpointFormat, unopenedRoom } from './fold.ts';
export { bracketOf, formats, formatsFor } from './formats/index.ts';
export type { RoomInput, TableResult } from './inputs.ts';
export {
  type Contest,
  type ContestTerms,
  changesBy,
  isRace,
  type Member,
  mayEnter,
  mayHost,
  memberOf,
  type RoomState,
  runningContest,
  type Settings,
  type Table,
  tablesUnderWay,
} from './room.ts';
