import type { Schedule } from '../../system/ticker/task.ts';
import type { LogCache } from './cache.ts';
import type { Log } from './log.ts';
import type { Subscriptions } from './subscriptions.ts';

/** In ticks. */
const often = 5;
const seldom = 30;

/** Adds the tasks that keep one kind of log current on this node. `isLively` says whether a log is likely to change. */
export function scheduleRereading<Kind extends Log>(
  kind: 'matches' | 'rooms',
  cache: LogCache<Kind>,
  subscriptions: Subscriptions<Kind>,
  isLively: (log: Kind) => boolean,
  heartbeat: { readonly nodeIds: readonly string[] },
  schedule: Schedule,
): void {
  let round = 0;
  let lastInCompany = Number.NEGATIVE_INFINITY;
  schedule.add({
    name: `${kind}.reread`,
    description: `Reads watched ${kind} again in case a hint was lost, a share of them on each tick.`,
    schedule: { everyTicks: 1 },
    scope: 'node',
    async run() {
      round++;
      if (heartbeat.nodeIds.length > 1) lastInCompany = round;
      // A lone node has no hints to lose, once it has read all that the last other node left.
      const livelyPeriod = round - lastInCompany <= often ? often : seldom;
      // The end of an id is random, which spreads the logs over the rounds.
      const isDue = (log: Kind): boolean =>
        (round + log.id.charCodeAt(log.id.length - 2)) % (isLively(log) ? livelyPeriod : seldom) === 0;
      await Promise.all(
        subscriptions
          .logs()
          .filter(isDue)
          .map((log) => subscriptions.catchUp(log)),
      );
    },
  });
  schedule.add({
    name: `${kind}.forget`,
    description: `Frees the memory of ${kind} that nobody watches or has asked for lately.`,
    schedule: { everyTicks: 5 },
    scope: 'node',
    run: async () => cache.forgetUnused((id) => subscriptions.get(id) !== undefined),
  });
}
