import type { MatchesData } from '../../data/matches.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Task } from '../../system/ticker/task.ts';
import type { Advancer } from './advancer.ts';
import type { Audience } from './audience.ts';
import type { MatchCache } from './cache.ts';
import { sweep } from './expiry.ts';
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

export function matchTasks(parts: TaskParts): Task[] {
  const { data, cache, advancer, audience, timekeeper, followPlayers, clock, logger } = parts;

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
      run: followPlayers,
    },
    {
      name: 'matches.reread',
      description: 'Reads watched matches again in case a hint was lost, and frees the memory of unused ones.',
      schedule: { everyTicks: 5 },
      scope: 'node',
      async run(): Promise<void> {
        cache.forgetUnused((matchId) => audience.gallery(matchId) !== undefined);
        await Promise.all(
          audience.matches().map((live) => inBackground(logger, { match: live.id }, advancer.settle(live))),
        );
      },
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
