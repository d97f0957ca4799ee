import type { AdministratorsData } from '../../data/administrators.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Task } from '../../system/ticker/task.ts';
import type { Changes } from './changes.ts';
import { auditRetentionDays } from './constants.ts';

const batch = 5000;

interface Dependencies {
  readonly data: AdministratorsData;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly changes: Changes;
}

export function administratorTasks({ data, clock, constants, changes }: Dependencies): Task[] {
  return [
    {
      name: 'administrators.reread',
      description: 'Checks administrators’ open sockets again, in case a session has expired or a hint was lost.',
      schedule: { everyTicks: 15 },
      scope: 'node',
      run: async () => changes.doubtAll(),
    },
    {
      name: 'administrators.cleanUp',
      description: 'Deletes expired sessions and set-up links, and old entries of the audit log.',
      schedule: { cron: '17 * * * *' },
      scope: 'cluster',
      async run(signal: AbortSignal): Promise<void> {
        await data.clearExpired({ now: clock.now() });
        const before = clock.now() - constants.get(auditRetentionDays) * 86_400_000;
        let pruned = batch;
        while (pruned === batch && !signal.aborted) pruned = await data.pruneAudit({ before, limit: batch });
      },
    },
  ];
}
