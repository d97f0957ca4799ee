import type { Database } from '../db/database.ts';
import type { Cancel, Clock } from './clock/clock.ts';

/** How often a resting node beats, and checks that it may rest on. */
export const restMs = 15_000;

export interface Visits {
  /** Sessions opened so far: one for each socket, and for each command over HTTP. */
  readonly openedCount: number;
  readonly socketCount: number;
}

/**
 * Says when a node may slow down: nobody has come since the last check, and nothing falls due before the one after next.
 * That holds only for a database's one node, which sees every visitor.
 */
export class Rest {
  private visits: Visits = { openedCount: 0, socketCount: 0 };
  /** `openedCount` at the last check, or null if a socket was open then. */
  private lastCount: number | null = null;
  private isCalm = false;
  private cancel: Cancel | null = null;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** False from the moment that anyone comes. */
  get isResting(): boolean {
    return this.isCalm && this.visits.openedCount === this.lastCount;
  }

  start(visits: Visits): void {
    this.visits = visits;
    this.checkLater();
  }

  stop(): void {
    this.cancel?.();
    this.cancel = null;
  }

  private checkLater(): void {
    this.cancel = this.clock.after(restMs, async () => {
      const { openedCount, socketCount } = this.visits;
      this.isCalm = openedCount === this.lastCount && (await this.isNothingDue());
      this.lastCount = socketCount === 0 ? openedCount : null;
      if (this.cancel) this.checkLater();
    });
  }

  private async isNothingDue(): Promise<boolean> {
    const agenda = this.database.views.selectFrom('operations.agenda').select('dueAt');
    // The heartbeat reports an outage.
    const row = await agenda.executeTakeFirst().catch(() => undefined);
    return row !== undefined && (row.dueAt ?? Infinity) > this.clock.now() + 2 * restMs;
  }
}
