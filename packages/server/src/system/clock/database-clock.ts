import type { Database } from '../../db/database.ts';
import type { Schedule } from '../ticker/task.ts';
import type { Cancel, Clock } from './clock.ts';

const roundTrips = 3;
/** Node fires a longer timer at once. */
const longestTimerMs = 2 ** 31 - 1;
/** A clock that finds itself ahead runs at this speed until it is right: stopping it would stop every timer. */
const slowPace = 0.5;

/** The database read its clock at some point in a round trip, so its offset from ours lies in a range. */
interface Offset {
  readonly least: number;
  readonly most: number;
}

async function measureOffset(database: Database): Promise<Offset> {
  let best: Offset = { least: -Infinity, most: Infinity };
  for (let trip = 0; trip < roundTrips; trip++) {
    const sent = performance.now();
    const { now } = await database.views.selectFrom('clock.readings').select('now').executeTakeFirstOrThrow();
    const offset = { least: now - performance.now(), most: now + 1 - sent };
    if (offset.most - offset.least < best.most - best.least) best = offset;
  }
  return best;
}

/** The database's time, kept by this process's monotonic timer. The node's own wall clock plays no part. */
export class DatabaseClock implements Clock {
  private lastCorrection = { local: 0, time: 0 };

  static async start(database: Database, schedule: Schedule): Promise<DatabaseClock> {
    const { least, most } = await measureOffset(database);
    return new DatabaseClock(database, schedule, (least + most) / 2);
  }

  private constructor(
    private readonly database: Database,
    schedule: Schedule,
    private offset: number,
  ) {
    schedule.add({
      name: 'clock.synchronise',
      description: "Sets this node's clock by the database's.",
      schedule: { everyTicks: 30 },
      scope: 'node',
      run: () => this.synchronise(),
    });
  }

  now(): number {
    return Math.floor(this.timeAt(performance.now()));
  }

  after(delayMs: number, action: () => void): Cancel {
    const due = this.now() + delayMs;
    let timer: NodeJS.Timeout;
    const wait = (): void => {
      const remaining = Math.min(Math.max(due - this.now(), 0), longestTimerMs);
      timer = setTimeout(() => (this.now() < due ? wait() : action()), remaining);
    };
    wait();
    return () => clearTimeout(timer);
  }

  private timeAt(local: number): number {
    return Math.max(local + this.offset, this.lastCorrection.time + (local - this.lastCorrection.local) * slowPace);
  }

  private async synchronise(): Promise<void> {
    const { least, most } = await measureOffset(this.database);
    const local = performance.now();
    this.lastCorrection = { local, time: this.timeAt(local) };
    // Move only as far as the measurement proves, so that slow round trips under load add no jitter.
    this.offset = Math.min(Math.max(this.offset, least), most);
  }
}
