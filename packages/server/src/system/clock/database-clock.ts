import type { Database } from '../../db/database.ts';
import type { Logger } from '../logger/logger.ts';
import { SingleFlight } from '../single-flight.ts';
import type { Schedule } from '../ticker/task.ts';
import type { Cancel, Clock } from './clock.ts';

const roundTrips = 3;
/** Node fires a longer timer at once. */
const longestTimerMs = 2 ** 31 - 1;
/** A clock that finds itself ahead runs at this speed until it is right: stopping it would stop every timer. */
const slowPace = 0.5;
/** A larger difference between two clocks is a jump, and not drift. */
const jumpMs = 500;
/** A start this long after the last heartbeat finds no other node running. */
const silenceMs = 5000;

/** Its times are offsets from this process's monotonic timer, so that they can be compared at any moment. */
interface Reading {
  /** The database read the site's time at some point in a round trip, so it lies in a range. */
  readonly least: number;
  readonly most: number;
  /** The site's time less Postgres's own. */
  readonly skewMs: number;
  /** The last heartbeat of any node: a time that the site has surely reached. */
  readonly reached: number;
}

/** Gives the reading of the quickest round trip. */
async function read(database: Database, trips: number): Promise<Reading> {
  const sent = performance.now();
  const { now, skewMs, beatAt } = await database.views
    .selectFrom('clock.readings')
    .selectAll()
    .executeTakeFirstOrThrow();
  const received = performance.now();
  const reading = { least: now - received, most: now + 1 - sent, skewMs, reached: (beatAt ?? 0) - received };
  if (trips === 1) return reading;
  const next = await read(database, trips - 1);
  return next.most - next.least < reading.most - reading.least ? next : reading;
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/**
 * The site's time, kept by this process's monotonic timer. It is Postgres's time plus a stored skew, which is zero until
 * Postgres's clock jumps. The skew then cancels the jump for every node, so the time never runs back or changes pace.
 */
export class DatabaseClock implements Clock {
  private lastCorrection = { local: 0, time: 0 };
  private readonly comparisons = new SingleFlight(() => this.compare());

  static async start(database: Database, schedule: Schedule, logger: Logger): Promise<DatabaseClock> {
    const { least, most, skewMs, reached } = await read(database, roundTrips);
    const shown = (least + most) / 2;
    // A site that is ahead of Postgres uses the time in which it was down to let Postgres catch up.
    const offset = Math.max(clamp(shown, reached, reached + silenceMs), shown - Math.max(skewMs, 0));
    const clock = new DatabaseClock(database, schedule, logger, offset, skewMs);
    await clock.synchronise();
    return clock;
  }

  private constructor(
    private readonly database: Database,
    schedule: Schedule,
    private readonly logger: Logger,
    private offset: number,
    private skewMs: number,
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

  synchronise(): Promise<void> {
    return this.comparisons.run();
  }

  private timeAt(local: number): number {
    return Math.max(local + this.offset, this.lastCorrection.time + (local - this.lastCorrection.local) * slowPace);
  }

  private async compare(): Promise<void> {
    let reading = await read(this.database, 1);
    if (this.skewFor(reading) !== reading.skewMs) reading = await this.cancelJump();
    const local = performance.now();
    this.lastCorrection = { local, time: this.timeAt(local) };
    // Move only as far as the measurement proves, so that slow round trips under load add no jitter.
    const offset = clamp(this.offset, reading.least, reading.most);
    const aheadMs = Math.round(offset - this.offset);
    if (aheadMs > jumpMs) this.logger.warn({ aheadMs }, 'The clock has jumped ahead, as after a sleep');
    this.offset = offset;
    this.skewMs = reading.skewMs;
  }

  private async cancelJump(): Promise<Reading> {
    const reading = await read(this.database, roundTrips);
    const skewMs = this.skewFor(reading);
    if (skewMs === reading.skewMs) return reading;
    await this.database.call('clock.setSkew', { fromMs: reading.skewMs, toMs: skewMs });
    if (skewMs === 0) this.logger.info("The site's time is Postgres's again");
    else this.logger.warn({ skewMs }, "Postgres's clock has jumped, so the site's time differs from it");
    return read(this.database, roundTrips);
  }

  /** The skew with which the database would show the right time. */
  private skewFor({ least, most, skewMs, reached }: Reading): number {
    const local = performance.now();
    const own = this.timeAt(local) - local;
    const shown = clamp(own, least, most);
    const postgres = shown - skewMs;
    const wall = Date.now() - local;
    // The site's time may have moved on through another node.
    let right = Math.max(own, reached, skewMs === this.skewMs ? own : shown);
    // The monotonic timer stops during sleep. The wall clock distinguishes sleep from a jump in Postgres's clock.
    if (postgres > right && Math.abs(wall - postgres) < Math.abs(wall - right)) right = postgres;
    if (Math.abs(right - shown) <= jumpMs) return skewMs;
    return Math.abs(right - postgres) <= jumpMs ? 0 : Math.round(right - postgres);
  }
}
