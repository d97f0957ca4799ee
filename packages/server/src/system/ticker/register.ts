import type { Database } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import type { Cancel, Clock } from '../clock/clock.ts';
import { newId } from '../ids.ts';
import type { Failures } from './failures.ts';

/** Short, since a killed node's tasks wait this long. It does not follow the master period, which may be longer. */
const leaseMs = 4000;
const renewalMs = 1000;

type Claim = Procedures['ticker.claim'];
export type Report = Procedures['ticker.report']['args'];

interface Claims {
  readonly runId: string;
  readonly statuses: Claim['result'];
}

/** The ticker's dealings with Postgres. Nothing here rejects: failures are logged, and made good later. */
export interface Register {
  /** Null if the database did not answer. */
  claim(slots: Claim['args']['slots']): Promise<Claims | null>;
  /** Renews a claim until cancelled. `onLost` runs once another node may have taken the task. */
  hold(name: string, runId: string, onLost: () => void): Cancel;
  report(report: Report): Promise<void>;
}

export function createRegister(database: Database, clock: Clock, failures: Failures): Register {
  const unsent = new Map<string, Report>();

  async function attempt<Name extends keyof Procedures>(
    name: Name,
    args: Procedures[Name]['args'],
  ): Promise<Procedures[Name]['result'] | null> {
    try {
      const result = await database.call(name, args);
      failures.succeeded(name);
      return result;
    } catch (error) {
      failures.failed(name, error);
      return null;
    }
  }

  async function report(run: Report): Promise<void> {
    unsent.delete(run.name);
    if ((await attempt('ticker.report', run)) === null) unsent.set(run.name, run);
  }

  async function claim(slots: Claim['args']['slots']): Promise<Claims | null> {
    // A finished run that is not on record looks like a killed one, and would be repeated.
    await Promise.all([...unsent.values()].filter((run) => run.releaseRunId !== null).map(report));
    const now = clock.now();
    const runId = newId(now);
    const statuses = await attempt('ticker.claim', { slots, runId, leaseUntil: now + leaseMs, now });
    return statuses && { runId, statuses };
  }

  function hold(name: string, runId: string, onLost: () => void): Cancel {
    let heldUntil = clock.now() + leaseMs;
    let released = false;
    let cancel = clock.after(renewalMs, renew);

    async function renew(): Promise<void> {
      const leaseUntil = clock.now() + leaseMs;
      const status = await attempt('ticker.renew', { name, runId, leaseUntil });
      if (released) return;
      if (status === 'renewed') heldUntil = leaseUntil;
      else if (status === 'lost' || clock.now() >= heldUntil) onLost();
      if (status !== 'lost') cancel = clock.after(renewalMs, renew);
    }

    return () => {
      released = true;
      cancel();
    };
  }

  return { claim, hold, report };
}
