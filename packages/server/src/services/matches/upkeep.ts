import { countLiveMatches } from '../../data/matches.ts';
import { type Database, DatabaseUnavailable } from '../../db/database.ts';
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
  /** The matches that the sweep has failed on. It tries them again, but logs each once. */
  private readonly failing = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly bots: Bots,
    private readonly timekeeper: Timekeeper,
    private readonly games: readonly string[],
    private readonly clock: Clock,
    private readonly logger: Logger,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'matches.expire',
      description: 'Ends the turns whose time is up and wakes waiting bots, whether or not anyone is connected.',
      schedule: { everyTicks: 1 },
      // On every node, since each takes only the games that it has.
      scope: 'node',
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

  async warnOfMissingGames(): Promise<void> {
    const missing = (await countLiveMatches(this.database)).filter(({ rules }) => !this.games.includes(rules));
    if (missing.length === 0) return;
    const counts = missing.map(({ rules, matches }) => `${matches} of ${rules}`).join(', ');
    this.logger.warn({ missing }, `Live matches need games that this node lacks: ${counts}. Add them to GAMES`);
  }

  private async sweep(signal: AbortSignal): Promise<void> {
    for (let more = true; more && !signal.aborted; ) {
      const now = this.clock.now();
      const retries = { retryAt: now + retryMs, pausedRetryAt: now + pausedRetryMs };
      const due = await this.database.call('matches.takeDue', { now, ...retries, games: this.games, limit: sweepSize });
      // A match that fails is logged, and holds up no other.
      await Promise.all(due.overdue.map((match) => inBackground(this.logger, { match }, this.expire(match))));
      more = due.more;
    }
  }

  private async expire(matchId: string): Promise<void> {
    try {
      const live = await this.cache.find(matchId);
      if (!live) return;
      await this.advancer.catchUp(live);
      if (!this.timekeeper.faultOf(live.state)) this.bots.wake(live);
      this.failing.delete(matchId);
    } catch (error) {
      if (this.failing.has(matchId)) return;
      if (!(error instanceof DatabaseUnavailable)) this.failing.add(matchId);
      throw error;
    }
  }
}
