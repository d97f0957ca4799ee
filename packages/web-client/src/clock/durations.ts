import type { Translator } from '../i18n/translator.ts';

const minute = 60;
const hour = 60 * minute;
const day = 24 * hour;

/** A time per move, in the largest unit that divides it: "90 seconds", "3 days". */
export function describeAllowance(seconds: number, { t }: Translator): string {
  if (seconds % day === 0) return t('clock.days', { count: seconds / day });
  if (seconds % hour === 0) return t('clock.hours', { count: seconds / hour });
  if (seconds % minute === 0) return t('clock.minutes', { count: seconds / minute });
  return t('clock.seconds', { count: seconds });
}

/** The time left, in its two largest units: "2 d 5 h", "3 h 20 min", "4:05". */
export function describeRemainder(seconds: number, { t }: Translator): string {
  const hours = Math.floor((seconds % day) / hour);
  const minutes = Math.floor((seconds % hour) / minute);
  if (seconds >= day) return t('clock.daysLeft', { days: Math.floor(seconds / day), hours });
  if (seconds >= hour) return t('clock.hoursLeft', { hours, minutes });
  return t('clock.minutesLeft', { minutes, seconds: seconds % minute });
}

/** A fifth of the time, but enough to act on in a quick game, and no more than an hour in a slow one. */
export function isShort(secondsLeft: number, turnSeconds: number): boolean {
  return secondsLeft <= Math.min(Math.max(turnSeconds / 5, 5), turnSeconds / 2, hour);
}
