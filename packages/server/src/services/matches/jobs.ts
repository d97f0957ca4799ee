import { isDeepStrictEqual } from 'node:util';
import { type Job, readJobs, readLiveMatchIds } from '../../data/matches.ts';
import { readEndedOccupants, readPlayerState, readPlayers } from '../../data/players.ts';
import type { Database } from '../../db/database.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import { inBackground } from '../log/log.ts';
import { follow, noteNewName, transfer } from './decisions.ts';
import type { Decide, MatchAdvancer, MatchCache, MatchSubscriptions } from './match.ts';
import { reseat } from './reseat.ts';

const topic = 'match-players';
const jobsAtOnce = 100;
const matchesAtOnce = 500;

/** A ban, vacation, rename or log-in stores a job in its transaction. This applies the job to the player's matches. */
export class PlayerJobs {
  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly subscriptions: MatchSubscriptions,
    private readonly bus: Bus,
    private readonly logger: Logger,
    schedule: Schedule,
  ) {
    const reload = (player?: string): void => void inBackground(logger, { player }, this.reloadNames(player));
    bus.subscribe(topic, { onHint: reload, onGap: reload });
    schedule.add({
      name: 'matches.followPlayers',
      description: 'Carries bans, vacations and new names into matches, where that was cut short.',
      schedule: { everyTicks: 2 },
      scope: 'cluster',
      run: () => this.run(),
    });
  }

  /** Does one player's jobs, or everyone's. Running it twice at once is harmless. */
  async run(playerId?: string): Promise<void> {
    const jobs = await readJobs(this.database, jobsAtOnce, playerId);
    await Promise.all(jobs.map((job) => inBackground(this.logger, { player: job.playerId }, this.runJob(job))));
  }

  private async runJob({ id, playerId, heirId, renamed }: Job): Promise<void> {
    if (renamed) {
      await this.reloadEverywhere(playerId);
      await this.changeAll(playerId, noteNewName(playerId));
    }
    if (heirId !== null) await this.changeAll(playerId, transfer(playerId, heirId), [heirId]);
    await this.followState(heirId ?? playerId);
    await this.database.call('matches.finishErrand', { id });
    if (heirId !== null) await this.reloadEverywhere(playerId);
  }

  private reloadEverywhere(playerId: string): Promise<void> {
    this.bus.publish(topic, playerId);
    return this.reloadNames(playerId);
  }

  private async followState(playerId: string): Promise<void> {
    // Another run may have acted on a newer state meanwhile, so the state is read again after acting.
    for (let followed: unknown; ; ) {
      const state = await readPlayerState(this.database, playerId);
      if (!state || state === followed) return;
      await this.changeAll(playerId, follow(playerId, state));
      followed = state;
    }
  }

  private async changeAll(playerId: string, decide: Decide, newcomerIds: readonly string[] = []): Promise<void> {
    const newcomers = await readPlayers(this.database, newcomerIds);
    const changes = (await readLiveMatchIds(this.database, playerId)).map(async (matchId) => {
      const live = await this.cache.find(matchId);
      for (const [id, player] of newcomers) live?.players.set(id, player);
      if (live) await this.advancer.change(live, null, decide);
    });
    await Promise.all(changes);
  }

  /** Reads one player again in the cached matches, or all of them. */
  private async reloadNames(playerId?: string): Promise<void> {
    const matches = [...this.cache.logs.values()].filter(({ players }) => !playerId || players.has(playerId));
    while (matches.length > 0) {
      const batch = matches.splice(0, matchesAtOnce);
      const current = await readPlayers(this.database, [
        ...new Set(batch.flatMap(({ players }) => [...players.keys()])),
      ]);
      const seating = await readEndedOccupants(
        this.database,
        batch.map(({ id }) => id),
      );
      for (const live of batch) {
        const changed = [...live.players].flatMap(([id, known]) =>
          isDeepStrictEqual(current.get(id), known) ? [] : (current.get(id) ?? []),
        );
        for (const player of changed) live.players.set(player.id, player);
        const passed = seating.has(live.id) && (await reseat(this.database, live, seating.get(live.id)));
        // A live match gets a `rename` input, which pushes it. An ended one has to be pushed here.
        if ((passed || changed.length > 0) && live.state.endedAt !== null) this.subscriptions.show(live);
      }
    }
  }
}
