import { createTask, parse } from 'node-cron';
import { dayMs } from '../durations.ts';
import type { Task } from './task.ts';

/** The rarest date, a 29 February on a given weekday, comes round within forty years. */
const maxDays = 40 * 366;

/** The stretch from one scheduled time to the next. A task runs once in each. */
export interface Slot {
  readonly start: number;
  readonly end: number;
}

/** node-cron's own search starts from the node's wall clock and only goes forward, so it is asked day by day. */
function calendarSlotAt(cron: string, now: number): Slot {
  const { hour, minute, second, month } = parse(cron);
  const timesOfDay = hour
    .flatMap((h) => minute.flatMap((m) => second.map((s) => ((h * 60 + m) * 60 + s) * 1000)))
    .sort((a, b) => a - b);
  const matcher = createTask(cron, () => {}, { timezone: 'UTC' });

  function search(step: 1 | -1): number {
    for (let days = 0; days < maxDays; days++) {
      const midnight = (Math.floor(now / dayMs) + days * step) * dayMs;
      if (!month.includes(new Date(midnight).getUTCMonth() + 1)) continue;
      const time =
        step > 0 ? timesOfDay.find((t) => midnight + t > now) : timesOfDay.findLast((t) => midnight + t <= now);
      if (time !== undefined && matcher.match(new Date(midnight + time))) return midnight + time;
    }
    throw new Error(`The schedule "${cron}" names no day that exists`);
  }

  try {
    return { start: search(-1), end: search(1) };
  } finally {
    void matcher.destroy();
  }
}

/** Slots are counted from the epoch, so that every node works out the same ones. */
export function slotAt(schedule: Task['schedule'], periodMs: number, now: number): Slot {
  if ('cron' in schedule) return calendarSlotAt(schedule.cron, now);
  const length = schedule.everyTicks * periodMs;
  const start = now - (now % length);
  return { start, end: start + length };
}
