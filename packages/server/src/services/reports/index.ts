import { type Answer, type Commands, invalidInput, type Output, type ParsedInput, Refusal } from '@parlour/protocol';
import type { Report, ReportFilter, ReportsData } from '../../data/reports.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from '../../system/constants/constant.ts';
import { newId } from '../../system/ids.ts';
import type { Limits, Rate } from '../../system/limits/limits.ts';
import type { Task } from '../../system/ticker/task.ts';

const dayMs = 86_400_000;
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

type File = Commands['player']['report.file'];
type List = Commands['player']['report.list'];
type Queue = Commands['admin']['reports.list'];
type Reply = Commands['admin']['reports.answer'];

export interface Reports {
  readonly tasks: readonly Task[];
  file(reporterId: string, report: ParsedInput<File>): Promise<Answer<File>>;
  listOwn(reporterId: string, page: ParsedInput<List>): Promise<Output<List>>;
  list(filter: ParsedInput<Queue>): Promise<Output<Queue>>;
  answer(administrator: string, reply: ParsedInput<Reply>): Promise<Answer<Reply>>;
}

interface Dependencies {
  readonly data: ReportsData;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly limits: Limits;
}

export function createReports({ data, clock, constants, limits }: Dependencies): Reports {
  async function readPage(filter: ReportFilter, limit: number): Promise<{ reports: Report[]; next: string | null }> {
    const rows = await data.list(filter, limit + 1);
    const reports = rows.slice(0, limit);
    return { reports, next: rows.length > limit ? (reports.at(-1)?.id ?? null) : null };
  }

  async function prune(signal: AbortSignal): Promise<void> {
    const before = clock.now() - constants.get(retentionDays) * dayMs;
    for (let pruned = prunedAtOnce; pruned === prunedAtOnce && !signal.aborted; ) {
      pruned = await data.prune(before, prunedAtOnce);
    }
  }

  return {
    async file(reporterId: string, { text, playerId, matchId }: ParsedInput<File>): Promise<Answer<File>> {
      if (playerId === reporterId) return invalidInput('playerId', 'You cannot report yourself');
      const retryAfterMs = await limits.take(filingRate, reporterId);
      if (retryAfterMs > 0) return new Refusal('rate_limited', { retryAfterMs });

      const now = clock.now();
      const about = { subjectId: playerId ?? null, matchId: matchId ?? null };
      const outcome = await data.file({ id: newId(now), reporterId, ...about, text, now });
      if (outcome !== 'filed') await limits.refund(filingRate, reporterId);
      return outcome === 'filed' || outcome === 'repeated' ? {} : new Refusal(outcome);
    },

    async listOwn(reporterId: string, { after, limit }: ParsedInput<List>): Promise<Output<List>> {
      const { reports, next } = await readPage({ reporterId, after }, limit);
      return { reports: reports.map(({ reporter: _, answeredBy: _administrator, ...shown }) => shown), next };
    },

    list: ({ playerId, limit, ...filter }) => readPage({ ...filter, subjectId: playerId }, limit),

    async answer(administrator: string, { reportId, status, answer }: ParsedInput<Reply>): Promise<Answer<Reply>> {
      const found = await data.answer({ id: reportId, status, answer, administrator, now: clock.now() });
      return found ? {} : new Refusal('report_not_found');
    },

    tasks: [
      {
        name: 'reports.prune',
        description: 'Deletes the reports that were settled long ago.',
        schedule: { everyTicks: 3600 },
        scope: 'cluster',
        run: prune,
      },
    ],
  };
}
