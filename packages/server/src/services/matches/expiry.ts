import type { MatchesData } from '../../data/matches.ts';
import type { Cancel, Clock } from '../../system/clock/clock.ts';
import type { Attendant } from './audience.ts';
import type { LiveMatch } from './live-match.ts';

const sweepSize = 200;
const retryMs = 5000;
const pausedRetryMs = 600_000;

/** Calls `onDue` at a watched match's deadline. This gives promptness; the sweep gives the guarantee. */
export function attendDeadline(live: LiveMatch, clock: Clock, onDue: () => void): Attendant {
  let armedFor = Number.POSITIVE_INFINITY;
  let cancel: Cancel | null = null;

  // Most moves put the deadline off, so the timer is left alone and looks again when it rings.
  function arm(): void {
    const { deadline } = live.state;
    if (deadline === null || deadline >= armedFor) return;
    cancel?.();
    armedFor = deadline;
    cancel = clock.after(deadline - clock.now(), ring);
  }

  function ring(): void {
    armedFor = Number.POSITIVE_INFINITY;
    const { deadline } = live.state;
    if (deadline !== null && deadline <= clock.now()) onDue();
    else arm();
  }

  arm();
  return { changed: arm, close: () => cancel?.() };
}

/** Settles every overdue match, watched or not. `settle` reports its own failures, so one holds up no other. */
export async function sweep(
  data: MatchesData,
  clock: Clock,
  settle: (matchId: string) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  for (let more = true; more && !signal.aborted; ) {
    const now = clock.now();
    const due = await data.takeDue({
      now,
      retryAt: now + retryMs,
      pausedRetryAt: now + pausedRetryMs,
      limit: sweepSize,
    });
    await Promise.all(due.overdue.map(settle));
    more = due.more;
  }
}
