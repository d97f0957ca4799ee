import type { MatchesData } from '../../data/matches.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Task } from '../../system/ticker/task.ts';
import type { Advancer } from './advancer.ts';
import type { Audience } from './audience.ts';
import type { MatchCache } from './cache.ts';
import { sweep } from './expiry.ts';
import type { LiveMatch } from './live-match.ts';
import type { Timekeeper } from './timekeeper.ts';
import { inBackground } from './watching.ts';

interface TaskParts {
  readonly data: MatchesData;
  readonly cache: MatchCache;
  readonly advancer: Advancer;
  readonly audience: Audience;
  readonly timekeeper: Timekeeper;
  followPlayers(): Promise<void>;
  readonly clock: Clock;
  readonly logger: Logger;
}

/** Every fifth round; or every thirtieth for an ended match, unless someone waits for a rematch. */
function isDueForRereading({ id, state }: LiveMatch, round: number): boolean {
  const period = state.endedAt === null || state.rematchAsked.length > 0 ? 5 : 30;
  // The end of an id is random, which spreads the matches over the rounds.
  return (round + id.charCodeAt(id.length - 2)) % period === 0;
}

export function matchTasks(parts: TaskParts): Task[] {
  const { data, cache, advancer, audience, timekeeper, followPlayers, clock, logger } = parts;

  let round = 0;

  async function settle(matchId: string): Promise<void> {
    const live = await cache.find(matchId);
    if (live) await advancer.settle(live);
  }

  return [
    {
      name: 'matches.expire',
      description: 'Ends the turns whose time is up, whether or not anyone is connected.',
      schedule: { everyTicks: 1 },
      scope: 'cluster',
      async run(signal: AbortSignal): Promise<void> {
        if (!timekeeper.stopped)
          await sweep(data, clock, (match) => inBackground(logger, { match }, settle(match)), signal);
      },
    },
    {
      name: 'matches.followPlayers',
      description: 'Carries bans, vacations and new names into matches, where that was cut short.',
      schedule: { everyTicks: 2 },
      scope: 'cluster',
      run: () => followPlayers(),
    },
    {
      name: 'matches.reread',
      description: 'Reads watched matches again in case a hint was lost, a share of them on each tick.',
      schedule: { everyTicks: 1 },
      scope: 'node',
      async run(): Promise<void> {
        round++;
        const due = audience.matches().filter((live) => isDueForRereading(live, round));
        await Promise.all(due.map((live) => inBackground(logger, { match: live.id }, advancer.settle(live))));
      },
    },
    {
      name: 'matches.forget',
      description: 'Frees the memory of matches that nobody watches or has asked for lately.',
      schedule: { everyTicks: 5 },
      scope: 'node',
      run: async () => cache.forgetUnused((matchId) => audience.gallery(matchId) !== undefined),
    },
    {
      name: 'matches.freeCodes',
      description: 'Removes the codes whose hold has passed.',
      schedule: { everyTicks: 60 },
      scope: 'cluster',
      async run(): Promise<void> {
        await data.freeCodes(clock.now());
      },
    },
  ];
}
