import { type DestinationStream, type LevelWithSilent, type Logger as PinoLogger, pino } from 'pino';
import type { LogBuffer } from './buffer.ts';
import { cleanLine } from './line.ts';

/** Each component logs through `logger.child({ component })`. The fields `request`, `player` and `match` are indexed. */
export type Logger = PinoLogger;

interface Options {
  readonly level: LevelWithSilent;
  /** Where entries wait for the database. */
  readonly buffer?: LogBuffer;
  /** Standard output by default. */
  readonly destination?: DestinationStream | undefined;
}

export function createLogger({ level, buffer, destination = pino.destination(1) }: Options): Logger {
  const stream = {
    // Has pino set `lastLevel`, which a field that is also named `level` would hide in the line.
    [Symbol.for('pino.metadata')]: true,
    lastLevel: 0,
    // Cleaning what pino wrote, rather than what it was given, covers errors, bindings and formatted messages alike.
    write(written: string): void {
      const line = cleanLine({ ...JSON.parse(written), level: stream.lastLevel });
      destination.write(`${JSON.stringify(line)}\n`);
      buffer?.add(line);
    },
  };

  return pino(
    {
      level,
      hooks: {
        logMethod(args, method, lineLevel): void {
          const message = typeof args[0] === 'string' ? args[0] : args[1];
          if (!buffer?.skipsRepeat(lineLevel, String(message))) method.apply(this, args);
        },
      },
    },
    stream,
  );
}
