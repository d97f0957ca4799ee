import { invalidInput, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../call.ts';
import { listReports, type Report, type ReportFilter } from '../data/reports.ts';
import type { Database } from '../db/database.ts';
import type { Clock } from '../system/clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from '../system/constants/constant.ts';
import { dayMs } from '../system/durations.ts';
import { newId } from '../system/ids.ts';
import type { Limits, Rate } from '../system/limits/limits.ts';
import { readPage } from '../system/page.ts';
import { inBatches, type Schedule } from '../system/ticker/task.ts';
import { unlessChanged } from '../system/versions.ts';

const prunedAtOnce = 1000;

const filingRate: Rate = {
  allowance: integerConstant({
    name: 'report.perDay',
    category: 'reports',
    description: 'How many reports one player may file in a day.',
    unit: 'reports',
    default: 10,
    min: 1,
    max: 1000,
  }),
  periodMs: dayMs,
};

const retentionDays = integerConstant({
  name: 'report.retentionDays',
  category: 'reports',
  description: 'How long a report is kept once it is resolved or dismissed.',
  unit: 'days',
  default: 365,
  min: 1,
  max: 36_500,
});

export const reportConstants: readonly Constant[] = [filingRate.allowance, retentionDays];

/** A report of a chat message has its words, and its room or match. */
type Filing = Asked<'report.file'> & { readonly roomId?: string; readonly quote?: string };
type ShownReport = Omit<Report, 'roomId' | 'quote'> & Pick<Filing, 'roomId' | 'quote'>;

/** What players report to the moderators, and the answers. */
export class Reports {
  constructor(
    private readonly database: Database,
    private readonly limits: Limits,
    constants: ConstantReader,
    private readonly clock: Clock,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'reports.prune',
      description: 'Deletes the reports that were settled long ago.',
      schedule: { everyTicks: 3600 },
      scope: 'cluster',
      run: (signal) => {
        const before = clock.now() - constants.get(retentionDays) * dayMs;
        return inBatches(prunedAtOnce, signal, (limit) => database.call('reports.prune', { before, limit }));
      },
    });
  }

  async file(reporterId: string, filing: Filing): Answered<'report.file'> {
    const { text, playerId, matchId, roomId, quote } = filing;
    if (playerId === reporterId) return invalidInput('playerId', 'You cannot report yourself');
    const retryAfterMs = await this.limits.take(filingRate, reporterId);
    if (retryAfterMs > 0) return new Refusal('rate_limited', { retryAfterMs });
    const now = this.clock.now();
    const about = { subjectId: playerId ?? null, matchId: matchId ?? null, roomId, quote };
    const outcome = await this.database.call('reports.file', { id: newId(now), reporterId, ...about, text, now });
    if (outcome !== 'filed') await this.limits.refund(filingRate, reporterId);
    return outcome === 'filed' || outcome === 'repeated' ? {} : new Refusal(outcome);
  }

  async listOwn(reporterId: string, { after, limit }: Asked<'report.list'>): Answered<'report.list'> {
    const { reports, next } = await this.list({ reporterId, after }, limit);
    return {
      reports: reports.map(({ reporter: _, answeredBy: _administrator, version: _version, ...shown }) => shown),
      next,
    };
  }

  async list(filter: ReportFilter, limit: number): Promise<{ reports: ShownReport[]; next: string | null }> {
    const { rows, next } = await readPage(
      limit,
      (size) => listReports(this.database, filter, size),
      ({ id }) => id,
    );
    return {
      reports: rows.map((row) => ({ ...row, roomId: row.roomId ?? undefined, quote: row.quote ?? undefined })),
      next,
    };
  }

  async answer(administrator: string, { reportId, ...reply }: Asked<'reports.answer'>): Answered<'reports.answer'> {
    const answered = { id: reportId, ...reply, administrator, now: this.clock.now() };
    const outcome = await unlessChanged(this.database.call('reports.answer', answered));
    if (outcome === 'changed_meanwhile') return new Refusal(outcome);
    return outcome ? {} : new Refusal('report_not_found');
  }
}
