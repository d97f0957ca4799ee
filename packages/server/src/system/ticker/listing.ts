import type { Database } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';
import type { Run } from './run.ts';
import { slotAt } from './slots.ts';
import type { Task } from './task.ts';

type Row = Omit<Views['ticker.tasks'], 'name'>;

export interface ListedTask extends Omit<Task, 'run'>, Omit<Row, 'requests' | 'claimedRequests' | 'leaseUntil'> {
  readonly running: boolean;
  readonly nextRunAt: number | null;
}

const neverMet: Row = {
  paused: false,
  requests: 0,
  claimedRequests: 0,
  leaseUntil: null,
  lastRunAt: null,
  lastDurationMs: null,
  lastOutcome: null,
  lastError: null,
};

/** The declared tasks by name, with what is on record about each. */
export async function listTasks(
  database: Database,
  entries: readonly { readonly task: Task; readonly run: Run | null }[],
  periodMs: number,
  now: number,
): Promise<ListedTask[]> {
  const rows = await database.views.selectFrom('ticker.tasks').selectAll().execute();
  const byName = new Map<string, Row>(rows.map((row) => [row.name, row]));
  return entries
    .map(({ task: { name, description, schedule, scope }, run }): ListedTask => {
      const { requests, claimedRequests, leaseUntil, ...record } = byName.get(name) ?? neverMet;
      const requested = scope === 'cluster' && requests > claimedRequests;
      const scheduledAt = record.paused ? null : slotAt(schedule, periodMs, now).end;
      const running = scope === 'cluster' ? (leaseUntil ?? 0) > now : run !== null;
      return { ...record, name, description, schedule, scope, running, nextRunAt: requested ? now : scheduledAt };
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
