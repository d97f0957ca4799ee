import { randomUUID } from 'node:crypto';
import { Refusal } from '@parlour/protocol';
import type { SessionDependencies } from './dependencies.ts';

/** Logs what was thrown. The caller learns nothing of it but the id to find it by. */
export function reportFailure(
  { logger, isOutage }: Pick<SessionDependencies, 'logger' | 'isOutage'>,
  error: unknown,
  context: object,
): Refusal {
  const request = randomUUID();
  const fields = { err: error, request, ...context };
  if (isOutage(error)) {
    logger.warn(fields, 'A request failed: the database is unavailable');
    return new Refusal('unavailable', { request });
  }
  logger.error(fields, 'A request failed');
  return new Refusal('internal', { request });
}
