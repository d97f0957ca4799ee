// `parlour/game`: all that a game's rules and bot may use.
export { makeRandom, pick, type Random, shuffle } from './random.ts';
export {
  type Bot,
  type BotLevel,
  type BotSight,
  botLevels,
  type Moment,
  type Notice,
  type Played,
  type Rules,
  type Screen,
  type Status,
  type Table,
  type Testing,
  type TextBoard,
  type Tunable,
  type Viewer,
  type Written,
} from './rules.ts';
export type { Schema } from './schemas.ts';
export { tidyLine } from './text.ts';
