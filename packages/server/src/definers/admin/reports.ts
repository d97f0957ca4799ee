import type { Reports } from '../../services/reports/index.ts';
import type { AdminHandlers } from './handlers.ts';

export function reportQueueHandlers({ reports }: { reports: Reports }): AdminHandlers<'reports'> {
  return {
    'reports.list': (filter) => reports.list(filter),
    'reports.answer': (reply, { identity }) => reports.answer(identity.email, reply),
  };
}
