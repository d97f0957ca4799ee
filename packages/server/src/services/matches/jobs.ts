import { isDeepStrictEqual } from 'node:util';
import type { Rules } from '@parlour/engine';
import type { Player } from '@parlour/protocol';
import { type Job, readJobs, readLiveMatches } from '../../data/matches.ts';
import { readEndedOccupants, readPlayerState, readPlayers } from '../../data/players.ts';
import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { minuteMs } from '../../system/durations.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { inBatches, type Schedule } from '../../system/ticker/task.ts';
import { inBackground } from '../log/log.ts';
import type { Blanking } from './blanking.ts';
import { follow, noteNewName, transfer } from './decisions.ts';
import type { Decide, MatchAdvancer, MatchCache, MatchSubscriptions } from './match.ts';
import { reseat } from './reseat.ts';

const topic = 'match-players';
const jobsAtOnce = 100;
const matchesAtOnce = 500;
const retryMs = 10 * minuteMs;

type GameJob = Procedures['matches.takeGameJobs']['result'][number];
type DecideUnder = (rules: Rules) => Decide;

/**
 * A ban, vacation, rename or log-in stores a job in its transaction. This applies the job to the player's matches and rooms.
 * Where a game is missing or fails, the rest is stored as a game job, which only a node with that game takes.
 */
export class PlayerJobs {
  constructor(
    private readonly database: Database,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly subscriptions: MatchSubscriptions,
    private readonly blanking: Blanking,
    private readonly rooms: { followPlayer(job: Job): Promise<void> },
    private readonly games: readonly string[],
    private readonly bus: Bus,
    private readonly clock: Clock,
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
    schedule.add({
      name: 'matches.runGameJobs',
      description: "Blanks erased players' moves, and carries changes in players into matches that had to wait.",
      schedule: { everyTicks: 2 },
      scope: 'node',
      run: (signal) => this.runGameJobs(signal),
    });
  }

  /** Does one player's jobs, or everyone's. Running it twice at once is harmless. */
  async run(playerId?: string): Promise<void> {
    const jobs = await readJobs(this.database, jobsAtOnce, playerId);
    await Promise.all(jobs.map((job) => inBackground(this.logger, { player: job.playerId }, this.runJob(job))));
  }

  private async runJob(job: Job): Promise<void> {
    // A room goes on pairing a guest until it knows their heir, so it must know before their matches are listed.
    if (job.heirId !== null) await this.rooms.followPlayer(job);
    const waiting = await this.apply(job);
    if (job.heirId === null) await this.rooms.followPlayer(job);
    await this.database.call('matches.finishErrand', { id: job.id, waiting });
    if (job.heirId !== null) await this.reloadEverywhere(job.playerId);
  }

  private runGameJobs(signal: AbortSignal): Promise<string> {
    return inBatches(jobsAtOnce, signal, async (limit) => {
      const now = this.clock.now();
      const wanted = { games: this.games, now, retryAt: now + retryMs, limit };
      const jobs = await this.database.call('matches.takeGameJobs', wanted);
      for (const job of jobs) await inBackground(this.logger, { player: job.playerId }, this.runGameJob(job));
      return jobs.length;
    });
  }

  private async runGameJob(job: GameJob): Promise<void> {
    const isDone = job.erased
      ? await this.blanking.erase(job.playerId, job.rules)
      : (await this.apply(job, job.rules)).length === 0;
    if (!isDone) return;
    await this.database.call('matches.finishGameJob', { id: job.id });
    if (job.heirId !== null) await this.reloadEverywhere(job.playerId);
  }

  /** Applies a job to a player's live matches, or to those under `onlyRules`. Gives the rules where it could not. */
  private async apply({ playerId, heirId, renamed }: Job, onlyRules?: string): Promise<string[]> {
    const waiting = new Set<string>();
    const changeAll = async (seatedId: string, decide: DecideUnder, newcomerIds: string[] = []): Promise<void> => {
      const newcomers = await readPlayers(this.database, newcomerIds);
      const changes = (await readLiveMatches(this.database, seatedId)).map(async ({ matchId, rules }) => {
        if (onlyRules !== undefined && rules !== onlyRules) return;
        if (!this.games.includes(rules) || !(await this.tryChange(matchId, decide, newcomers))) waiting.add(rules);
      });
      await Promise.all(changes);
    };

    if (renamed) {
      await this.reloadEverywhere(playerId);
      await changeAll(playerId, () => noteNewName(playerId));
    }
    if (heirId !== null) await changeAll(playerId, () => transfer(playerId, heirId), [heirId]);
    const seatedId = heirId ?? playerId;
    // Another run may have acted on a newer state meanwhile, so the state is read again after acting.
    for (let followed: unknown; ; ) {
      const state = await readPlayerState(this.database, seatedId);
      if (!state || state === followed) return [...waiting];
      await changeAll(seatedId, (rules) => follow(seatedId, state, rules));
      followed = state;
    }
  }

  /** False if the match failed, as when its rules throw. That must not hold up the player's other matches. */
  private async tryChange(
    matchId: string,
    decide: DecideUnder,
    newcomers: ReadonlyMap<string, Player>,
  ): Promise<boolean> {
    try {
      const live = await this.cache.find(matchId);
      for (const [id, player] of newcomers) live?.players.set(id, player);
      if (live) await this.advancer.change(live, null, decide(live.rules));
      return true;
    } catch (err) {
      if (err instanceof DatabaseUnavailable) throw err;
      this.logger.error({ err, match: matchId }, 'A match could not follow a change in its player');
      return false;
    }
  }

  private reloadEverywhere(playerId: string): Promise<void> {
    this.bus.publish(topic, playerId);
    return this.reloadNames(playerId);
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
