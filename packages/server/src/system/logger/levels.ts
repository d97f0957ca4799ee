/** As pino numbers them. */
export const levels = { trace: 10, debug: 20, info: 30, warn: 40, error: 50, fatal: 60 } as const;

export type Level = keyof typeof levels;

const names = Object.keys(levels) as Level[];

export function nameLevel(level: number): Level {
  return names.findLast((name) => levels[name] <= level) ?? 'trace';
}
