import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import type { Bots } from '../bots/bots.ts';
import { inBackground } from '../log/log.ts';
import type { MatchAdvancer, MatchCache } from './match.ts';
import type { Timekeeper } from './timekeeper.ts';

const sweepSize = 200;
const retryMs = 5000;
const pausedRetryMs = 600_000;

/** What happens to matches with nobody connected: turns expire, bots move, and codes are freed. */
export class Upkeep {
  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly bots: Bots,
    timekeeper: Timekeeper,
    private readonly clock: Clock,
    private readonly logger: Logger,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'matches.expire',
      description: 'Ends the turns whose time is up, whether or not anyone is connected.',
      schedule: { everyTicks: 1 },
      scope: 'cluster',
      run: async (signal) => (timekeeper.stopped ? 'Did nothing: the clocks are stopped.' : this.sweep(signal)),
    });
    schedule.add({
      name: 'matches.freeCodes',
      description: 'Removes the codes whose hold has passed.',
      schedule: { everyTicks: 60 },
      scope: 'cluster',
      run: () => database.call('matches.freeCodes', { now: clock.now() }),
    });
  }

  private async sweep(signal: AbortSignal): Promise<void> {
    for (let more = true; more && !signal.aborted; ) {
      const now = this.clock.now();
      const retries = { retryAt: now + retryMs, pausedRetryAt: now + pausedRetryMs };
      const due = await this.database.call('matches.takeDue', { now, ...retries, limit: sweepSize });
      // A match that fails is logged, and holds up no other.
      await Promise.all(due.overdue.map((match) => inBackground(this.logger, { match }, this.expire(match))));
      more = due.more;
    }
  }

  private async expire(matchId: string): Promise<void> {
    const live = await this.cache.find(matchId);
    if (!live) return;
    await this.advancer.catchUp(live);
    this.bots.wake(live);
  }
}
