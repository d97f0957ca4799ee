import { EventEmitter } from 'node:events';
import { hostname } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import manifest from '../../../../../package.json' with { type: 'json' };
import { type Database, reasonOf } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import { type Cancel, type Clock, waitAtMost } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { restMs } from '../../system/rest.ts';
import { SingleFlight } from '../../system/single-flight.ts';
import type { SharedSettings } from './shared-settings.ts';

type Beat = Procedures['operations.beat']['result'];
export type Stoppage = Beat['stoppages'][number];

const intervalMs = 500;
const aliveMs = 5000;

/**
 * Tells the database that this node serves, and learns in return of stoppages, the notice and the other nodes. It has a
 * timer of its own, since the ticker's period is a constant that may be set far longer. A beat is a write, so
 * it is also the test of an outage, which clocks, readiness and the log all follow.
 */
export class Heartbeat extends EventEmitter<{ stoppages: []; notice: []; nodes: [] }> {
  /** Every stoppage that began before this time is known here. */
  confirmedAt = 0;
  /** Oldest first. */
  stoppages: readonly Stoppage[] = [];
  /** The times in which no node had one of this node's games. Oldest first. */
  absences: readonly Beat['absences'][number][] = [];
  notice: Beat['notice'] = null;
  nodeIds: readonly string[] = [];
  /** Set once the session manager exists. */
  countSockets = (): number => 0;
  isResting = (): boolean => false;

  private readonly host = hostname();
  private readonly beats = new SingleFlight(() => this.beatAndReport());
  private timedBeat = Promise.resolve();
  /** Why beats have failed since the last one that did not. */
  private readonly causes = new Set<string>();
  /** For how long after its last beat this node is known to have been up, and resting. */
  private restedMs = 0;
  private cancel: Cancel | null = null;

  /** A silence of `outageAfterMs` is an outage, even if no node noticed anything wrong. */
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    readonly nodeId: string,
    private readonly settings: SharedSettings,
    private readonly games: readonly string[],
    private readonly logger: Logger,
    private readonly outageAfterMs = 2000,
  ) {
    super();
  }

  /** Resolves after a beat that began after this call. */
  confirm(): Promise<void> {
    return this.beats.run();
  }

  async start(): Promise<void> {
    await this.confirm();
    this.beatLater();
  }

  async stop(): Promise<void> {
    this.cancel?.();
    this.cancel = null;
    // A beat that landed after the removal would list this node again.
    await waitAtMost(this.clock, intervalMs, this.timedBeat);
    // If the database is away, the others notice the silence.
    await this.database.call('operations.removeNode', { id: this.nodeId }).catch(() => {});
  }

  private beatLater(): void {
    this.cancel = this.clock.after(intervalMs, async () => {
      if (!this.restOn()) this.timedBeat = this.confirm().catch(() => {});
      await this.timedBeat;
      if (this.cancel) this.beatLater();
    });
  }

  /** True if this beat can be left out. A timer that is late may mean an outage, which only a beat can store. */
  private restOn(): boolean {
    const silentMs = this.clock.now() - this.confirmedAt;
    const isOnTime = silentMs - this.restedMs <= 2 * intervalMs;
    if (!this.isResting() || !isOnTime || silentMs >= restMs || this.causes.size > 0) return false;
    this.restedMs = silentMs;
    return true;
  }

  /** An outage is logged once for each cause that it has, and as it ends. */
  private async beatAndReport(): Promise<void> {
    try {
      // First, or the beat would store a jump of Postgres's clock as an outage.
      await this.clock.synchronise?.();
      await this.beat();
    } catch (error) {
      const reason = reasonOf(error);
      // Figures in a reason, such as the free space, change from beat to beat.
      const cause = reason.replace(/\d+/g, '');
      if (!this.causes.has(cause)) this.logger.warn({ reason }, 'There is an outage: moves cannot be stored');
      this.causes.add(cause);
      throw error;
    }
    if (this.causes.size > 0) this.logger.info('The outage is over');
    this.causes.clear();
  }

  private async beat(): Promise<void> {
    const startedAt = this.clock.now();
    const last = this.stoppages.at(-1);
    // After a start or a failure, even a short silence was surely an outage.
    const gapMs =
      this.restedMs + Math.round(this.outageAfterMs * (this.confirmedAt === 0 || this.causes.size > 0 ? 0.4 : 1));
    const { nodeId: id, host, settings, games } = this;
    const node = { id, host, version: manifest.version, sockets: this.countSockets(), settings };
    const known = { fromId: last?.id ?? 0, absencesAfter: this.absences.at(-1)?.endedAt };
    const beat = await this.database.call('operations.beat', { node, games, gapMs, aliveMs, ...known });
    this.confirmedAt = startedAt;
    this.restedMs = 0;

    const notice = beat.notice && beat.notice.until > startedAt ? beat.notice : null;
    const changed: ('stoppages' | 'notice' | 'nodes')[] = [];
    const [first] = beat.stoppages;
    if (first && !isDeepStrictEqual(beat.stoppages, [last])) {
      this.stoppages = [...this.stoppages.filter(({ id }) => id < first.id), ...beat.stoppages];
      changed.push('stoppages');
    }
    if (beat.absences.length > 0) {
      this.absences = [...this.absences, ...beat.absences];
      changed.push('stoppages');
    }
    if (notice?.id !== this.notice?.id) changed.push('notice');
    if (!isDeepStrictEqual(beat.nodeIds, this.nodeIds)) changed.push('nodes');
    this.notice = notice;
    this.nodeIds = beat.nodeIds;
    for (const event of changed) this.emit(event);
  }
}
