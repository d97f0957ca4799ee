// The words and limits that the rules and the board share. They are apart from the schemas, which a board must not load.

export const fields = ['range', 'speed', 'weapons', 'industry'] as const;
export type Field = (typeof fields)[number];

export const products = ['factories', 'turrets', 'ships'] as const;
export type Product = (typeof products)[number];

export const optionRanges = {
  tickSeconds: { min: 2, max: 3600, usual: 30 },
  lastTick: { min: 10, max: 5000, usual: 360 },
  joinUntil: { min: 0, max: 5000, usual: 120 },
} as const;

export const limits = {
  /** In one move. */
  orders: 100,
  /** Of one empire, in flight. */
  fleets: 100,
  /** Ships in one order, or waiting to be built on one planet. */
  count: 1_000_000,
  /** Characters in a line of talk. */
  line: 200,
  /** The lines of each empire, its reports, and the points of a chart. Older ones are dropped. */
  linesKept: 20,
  reportsKept: 30,
  samplesKept: 40,
} as const;
