import { type DestinationStream, type LevelWithSilent, type Logger as PinoLogger, pino } from 'pino';

/** Each component logs through `logger.child({ component })`. */
export type Logger = PinoLogger;

interface Options {
  readonly level: LevelWithSilent;
  /** Standard output by default. */
  readonly destination?: DestinationStream | undefined;
}

const secretKeys = ['password', 'passwordHash', 'token', 'guestToken', 'tokenHash', 'authorization', 'cookie'];
/** Three levels reach a command's input inside a request, and a request's headers. */
const secretPaths = secretKeys.flatMap((key) => [key, `*.${key}`, `*.*.${key}`]);

export function createLogger({ level, destination }: Options): Logger {
  return pino({ level, redact: { paths: secretPaths, censor: '[redacted]' } }, destination);
}
