import { EventEmitter } from 'node:events';
import { listRevised } from '../../data/accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Reloadable, Reloader } from '../../system/reloader.ts';
import type { PlayerJobs } from '../matches/jobs.ts';

/** A change is stamped before it commits, so each read looks back further than a procedure can take. */
const overlapMs = 30_000;

/** Emits `change`, on every node, for a player whose account, state or sessions have changed. */
export class PlayerChanges extends EventEmitter<{ change: [playerId: string] }> {
  private readonly reloadable: Reloadable;
  private readAt: number;
  private known = new Map<string, number | null>();

  constructor(
    private readonly database: Database,
    private readonly jobs: PlayerJobs,
    private readonly clock: Clock,
    private readonly logger: Logger,
    reloader: Reloader,
  ) {
    super();
    this.readAt = clock.now();
    this.reloadable = reloader.register({
      topic: 'players',
      task: {
        name: 'accounts.reread',
        description: 'Looks for changes in players whose hint did not reach this node, such as a ban or a log-out.',
        schedule: { everyTicks: 10 },
      },
      reload: () => this.reread(),
      reloadOne: (playerId) => this.emit('change', playerId),
    });
  }

  /** Call after a commit that changed nothing that matches show. */
  invalidate(playerId: string): void {
    void this.reloadable.invalidate(playerId);
  }

  /** Call after a commit that called `accounts.touch`: the player's matches follow too. */
  announce(playerId: string): Promise<void> {
    this.invalidate(playerId);
    return this.runJobs(playerId);
  }

  /** Never rejects: the change is committed, and the ticker runs the jobs that are left. */
  runJobs(playerId?: string): Promise<void> {
    return this.jobs.run(playerId).catch((err: unknown) => {
      this.logger.warn({ component: 'accounts', err }, 'A change in a player will take effect late');
    });
  }

  private async reread(): Promise<void> {
    const startedAt = this.clock.now();
    const revised = await listRevised(this.database, this.readAt - overlapMs);
    for (const { id, revisedAt } of revised) if (this.known.get(id) !== revisedAt) this.emit('change', id);
    this.known = new Map(revised.map(({ id, revisedAt }) => [id, revisedAt]));
    this.readAt = startedAt;
  }
}
