import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

type Row = Views['reports.reports'];
export type Report = Omit<Row, 'reporterId' | 'subjectId'>;
export type ReportFilter = Partial<
  Pick<Row, 'status' | 'kind'> & Record<'id' | 'reporterId' | 'subjectId' | 'after', string>
>;

/** The open ones are a queue, with the oldest first. Any other list has the newest first. */
export function listReports({ views }: Database, filter: ReportFilter, limit: number): Promise<Report[]> {
  const isQueue = filter.status === 'open';
  let query = views
    .selectFrom('reports.reports')
    .select(['id', 'kind', 'reporter', 'subject', 'matchId', 'roomId', 'quote', 'text', 'createdAt'])
    .select(['status', 'answer', 'answeredBy', 'answeredAt', 'version']);
  for (const column of ['id', 'status', 'kind', 'reporterId', 'subjectId'] as const) {
    const value = filter[column];
    if (value !== undefined) query = query.where(column, '=', value);
  }
  if (filter.after !== undefined) query = query.where('id', isQueue ? '>' : '<', filter.after);
  return query
    .orderBy('id', isQueue ? 'asc' : 'desc')
    .limit(limit)
    .execute();
}
