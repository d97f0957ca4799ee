import type { Catalogue, Rules } from '@parlour/engine';
import { countLiveMatches } from '../../data/matches.ts';
import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import type { Bots } from '../bots/bots.ts';
import { awaitsBot } from '../bots/turns.ts';
import { inBackground } from '../log/log.ts';
import type { MatchAdvancer, MatchCache } from './match.ts';
import { rulesKey } from './missing-rules.ts';
import type { Timekeeper } from './timekeeper.ts';

/** How many due matches are taken at a time, and how many of those are worked on at once. */
interface Pace {
  readonly take: number;
  readonly atOnce: number;
}

/** Many at once share their queries. */
const lightPace: Pace = { take: 200, atOnce: 200 };
/** The answers to queries that were sent together are worked on together, and other tables wait meanwhile. */
const heavyPace: Pace = { take: 48, atOnce: 3 };
/** A search for light games passes over every heavy one that is due, so it is made only this often. */
const heavySpellMs = 1000;
const retryMs = 5000;
const pausedRetryMs = 600_000;

function keysOf(games: readonly Rules[]): string[] {
  return games.map(({ id, version }) => rulesKey(id, version));
}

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
    private readonly games: Catalogue,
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
    const missing = (await countLiveMatches(this.database)).filter(
      ({ rules }) => !keysOf(this.games.all).includes(rules),
    );
    if (missing.length === 0) return;
    const counts = missing.map(({ rules, matches }) => `${matches} of ${rules}`).join(', ');
    this.logger.warn({ missing }, `Live matches need games that this node lacks: ${counts}. Add them to GAMES`);
  }

  /** Light and heavy games take turns, so that a backlog of worlds holds up no other clock. */
  private async sweep(signal: AbortSignal): Promise<void> {
    const light = keysOf(this.games.all.filter(({ heavy }) => !heavy));
    const heavy = keysOf(this.games.all.filter(({ heavy }) => heavy));
    let lightSweptAt = Number.NEGATIVE_INFINITY;
    for (let more = true; more && !signal.aborted; ) {
      const isLightsTurn = this.clock.now() - lightSweptAt >= heavySpellMs;
      const moreLight = isLightsTurn && (await this.sweepSome(light, lightPace));
      if (isLightsTurn && !moreLight) lightSweptAt = this.clock.now();
      more = (await this.sweepSome(heavy, heavyPace)) || moreLight;
    }
  }

  /** True if more may be due. */
  private async sweepSome(games: readonly string[], { take, atOnce }: Pace): Promise<boolean> {
    if (games.length === 0) return false;
    const now = this.clock.now();
    const retries = { retryAt: now + retryMs, pausedRetryAt: now + pausedRetryMs };
    const { overdue, more } = await this.database.call('matches.takeDue', { now, ...retries, games, limit: take });
    const queue = overdue.values();
    const work = async (): Promise<void> => {
      // A match that fails is logged, and holds up no other.
      for (const match of queue) await inBackground(this.logger, { match }, this.expire(match));
    };
    await Promise.all(overdue.slice(0, atOnce).map(work));
    return more;
  }

  private async expire(matchId: string): Promise<void> {
    try {
      await this.cache.visit(matchId, async (live) => {
        await this.advancer.catchUp(live);
        if (!this.timekeeper.faultOf(live.state)) this.bots.wake(live);
        return !awaitsBot(live.rules, live.state);
      });
      this.failing.delete(matchId);
    } catch (error) {
      if (this.failing.has(matchId)) return;
      if (!(error instanceof DatabaseUnavailable)) this.failing.add(matchId);
      throw error;
    }
  }
}
