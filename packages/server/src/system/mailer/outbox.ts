import { type Database, sql } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';

const cleanUpBatch = 5000;

type LetterRecord = Views['mail.letters'];

export interface OutboxQuery {
  readonly status?: LetterRecord['status'] | undefined;
  readonly recipient?: string | undefined;
  readonly after?: string | undefined;
  readonly limit: number;
}

export interface OutboxPage {
  readonly letters: readonly LetterRecord[];
  readonly next: string | null;
}

export interface Pending {
  readonly queued: number;
  /** Of the queued, those that have failed before. */
  readonly retrying: number;
  readonly oldestQueuedAt: number | null;
}

export async function listLetters(database: Database, query: OutboxQuery): Promise<OutboxPage> {
  const { status, recipient, after, limit } = query;
  let select = database.views.selectFrom('mail.letters').selectAll();
  if (status) select = select.where('status', '=', status);
  if (recipient) select = select.where(sql<boolean>`lower(recipient) = lower(${recipient})`);
  if (after) select = select.where('id', '<', after);
  const rows = await select
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  const letters = rows.slice(0, limit);
  return { letters, next: rows.length > limit ? (letters.at(-1)?.id ?? null) : null };
}

export function countPending(database: Database): Promise<Pending> {
  return database.views
    .selectFrom('mail.letters')
    .select(({ fn }) => [
      fn.countAll<number>().as('queued'),
      fn.count<number>('lastError').as('retrying'),
      fn.min<number | null>('queuedAt').as('oldestQueuedAt'),
    ])
    .where('status', '=', 'queued')
    .executeTakeFirstOrThrow();
}

export async function cleanUpLetters(database: Database, before: number, signal: AbortSignal): Promise<void> {
  let deleted = cleanUpBatch;
  while (deleted === cleanUpBatch && !signal.aborted) {
    deleted = await database.call('mail.cleanUp', { before, limit: cleanUpBatch });
  }
}
