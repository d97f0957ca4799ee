import { type Constant, integerConstant } from '../constants/constant.ts';

const category = 'logs';

export const bufferEntries = integerConstant({
  name: 'logs.bufferEntries',
  category,
  description: 'How many entries may wait on a node for the database. More are counted and dropped.',
  unit: 'entries',
  default: 5000,
  min: 10,
  max: 50_000,
});

export const flushDelay = integerConstant({
  name: 'logs.flushMs',
  category,
  description: 'How long entries gather before they are stored together.',
  unit: 'milliseconds',
  default: 1000,
  min: 50,
  max: 60_000,
});

export const repeatsPerMinute = integerConstant({
  name: 'logs.repeatsPerMinute',
  category,
  description: 'How often a node logs one and the same warning. Further repeats are only counted.',
  unit: 'a minute',
  default: 100,
  min: 1,
  max: 1_000_000,
});

export const retention = integerConstant({
  name: 'logs.retentionDays',
  category,
  description: 'How long entries are kept.',
  unit: 'days',
  default: 14,
  min: 1,
  max: 3650,
});

export const maxEntries = integerConstant({
  name: 'logs.maxEntries',
  category,
  description: 'How many entries are kept. Beyond this the oldest go, whatever their age.',
  unit: 'entries',
  default: 1_000_000,
  min: 100,
  max: 1_000_000_000,
});

export const searchEntries = integerConstant({
  name: 'logs.searchEntries',
  category,
  description: 'How many entries a search for text reads before it offers to go further back.',
  unit: 'entries',
  default: 10_000,
  min: 10,
  max: 1_000_000,
});

export const digestPeriod = integerConstant({
  name: 'logs.digestMinutes',
  category,
  description: 'The least time between two mails to the owners about new errors. With 0, none is sent.',
  unit: 'minutes',
  default: 60,
  min: 0,
  max: 10_080,
});

export const logConstants: readonly Constant[] = [
  bufferEntries,
  flushDelay,
  repeatsPerMinute,
  retention,
  maxEntries,
  searchEntries,
  digestPeriod,
];
