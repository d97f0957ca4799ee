import type { Database } from '../db/database.ts';
import type { Procedures, Views } from '../db/schema/index.ts';

type Row = Views['reports.reports'];
export type Report = Omit<Row, 'reporterId' | 'subjectId'>;

export interface ReportFilter {
  readonly status?: Row['status'] | undefined;
  readonly kind?: Row['kind'] | undefined;
  readonly reporterId?: string | undefined;
  readonly subjectId?: string | undefined;
  readonly after?: string | undefined;
}

type Filing = Procedures['reports.file'];

export interface ReportsData {
  file(report: Filing['args']): Promise<Filing['result']>;
  /** The open ones are a queue, with the oldest first. Any other list has the newest first. */
  list(filter: ReportFilter, limit: number): Promise<Report[]>;
  answer(answer: Procedures['reports.answer']['args']): Promise<boolean>;
  prune(before: number, limit: number): Promise<number>;
}

export function createReportsData(database: Database): ReportsData {
  return {
    file: (report) => database.call('reports.file', report),
    answer: (answer) => database.call('reports.answer', answer),
    prune: (before, limit) => database.call('reports.prune', { before, limit }),

    list({ status, kind, reporterId, subjectId, after }: ReportFilter, limit: number): Promise<Report[]> {
      const isQueue = status === 'open';
      let query = database.views
        .selectFrom('reports.reports')
        .select(['id', 'kind', 'reporter', 'subject', 'matchId', 'text', 'createdAt'])
        .select(['status', 'answer', 'answeredBy', 'answeredAt'])
        .orderBy('id', isQueue ? 'asc' : 'desc')
        .limit(limit);
      if (status !== undefined) query = query.where('status', '=', status);
      if (kind !== undefined) query = query.where('kind', '=', kind);
      if (reporterId !== undefined) query = query.where('reporterId', '=', reporterId);
      if (subjectId !== undefined) query = query.where('subjectId', '=', subjectId);
      if (after !== undefined) query = query.where('id', isQueue ? '>' : '<', after);
      return query.execute();
    },
  };
}
