import { createLogger, type Logger } from '../../src/system/logger/logger.ts';

/** The real logger, writing to an array. */
export function captureLog(): { logger: Logger; entries: Record<string, unknown>[] } {
  const entries: Record<string, unknown>[] = [];
  const destination = { write: (line: string) => void entries.push(JSON.parse(line)) };
  return { logger: createLogger({ level: 'info', destination }), entries };
}
