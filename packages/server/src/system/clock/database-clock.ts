import type { Database } from '../../db/database.ts';
import type { Task } from '../ticker/task.ts';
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
export async function startDatabaseClock(database: Database): Promise<Clock & { readonly tasks: readonly Task[] }> {
  const first = await measureOffset(database);
  let offset = (first.least + first.most) / 2;
  let lastCorrection = { local: 0, time: 0 };

  function timeAt(local: number): number {
    return Math.max(local + offset, lastCorrection.time + (local - lastCorrection.local) * slowPace);
  }

  function now(): number {
    return Math.floor(timeAt(performance.now()));
  }

  function after(delayMs: number, action: () => void): Cancel {
    const due = now() + delayMs;
    let timer = wait();
    function wait(): NodeJS.Timeout {
      const remaining = Math.min(Math.max(due - now(), 0), longestTimerMs);
      return setTimeout(() => {
        if (now() < due) timer = wait();
        else action();
      }, remaining);
    }
    return () => clearTimeout(timer);
  }

  async function synchronise(): Promise<void> {
    const { least, most } = await measureOffset(database);
    const local = performance.now();
    lastCorrection = { local, time: timeAt(local) };
    // Move only as far as the measurement proves, so that slow round trips under load add no jitter.
    offset = Math.min(Math.max(offset, least), most);
  }

  const task: Task = {
    name: 'clock.synchronise',
    description: "Sets this node's clock by the database's.",
    schedule: { everyTicks: 30 },
    scope: 'node',
    run: synchronise,
  };
  return { now, after, tasks: [task] };
}
