import type { Task } from '../../system/ticker/task.ts';
import { dayMs, guestIdleDays } from './constants.ts';
import type { Parts } from './parts.ts';
import { idleBefore } from './sessions.ts';

/** Each guest takes a subtransaction, and Postgres slows down past 64 of those. */
const guestsAtOnce = 50;
const rowsAtOnce = 2000;

async function inSteps(limit: number, signal: AbortSignal, step: (limit: number) => Promise<number>): Promise<void> {
  let cleared = limit;
  while (cleared === limit && !signal.aborted) cleared = await step(limit);
}

export function accountTasks(parts: Parts): Task[] {
  const { data, clock, constants, changes } = parts;
  return [
    {
      name: 'accounts.reread',
      description: 'Looks for changes in players whose hint did not reach this node, such as a ban or a log-out.',
      schedule: { everyTicks: 10 },
      scope: 'node',
      run: changes.reread,
    },
    {
      name: 'accounts.cleanUp',
      description: 'Erases stale guests, and deletes idle sessions, expired links and unconfirmed registrations.',
      schedule: { cron: '*/10 * * * *' },
      scope: 'cluster',
      async run(signal: AbortSignal): Promise<void> {
        const now = clock.now();
        await inSteps(rowsAtOnce, signal, (limit) =>
          data.call('accounts.clearExpired', { idleBefore: idleBefore(parts), limit, now }),
        );
        const before = now - constants.get(guestIdleDays) * dayMs;
        await inSteps(guestsAtOnce, signal, async (limit) => {
          const cleared = await data.call('accounts.clearGuests', { before, limit, now: clock.now() });
          // Step by step, or a ban would wait behind a backlog of these.
          if (cleared > 0) await changes.followPlayers();
          return cleared;
        });
      },
    },
  ];
}
