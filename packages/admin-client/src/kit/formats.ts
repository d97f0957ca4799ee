const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

const durationUnits = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
] as const;

export function formatNumber(value: number): string {
  return numbers.format(value);
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${formatNumber(bytes / 1024 ** power)} ${['B', 'KiB', 'MiB', 'GiB'][power]}`;
}

/** In the largest unit that fits: "250 ms", "1.5 h". */
export function formatDuration(ms: number): string {
  const [unit, size] = durationUnits.find(([, least]) => ms >= least) ?? ['ms', 1];
  return `${formatNumber(ms / size)} ${unit}`;
}

/** "2026-03-01 14:05:09", in the browser's time zone. */
export function formatTime(at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace('T', ' ');
}

/** "5 min ago", "in 2 h". */
export function formatRelative(at: number, now: number): string {
  const gap = Math.abs(at - now);
  const [unit, size] = durationUnits.find(([, least]) => gap >= least) ?? [];
  if (!size) return 'now';
  const span = `${Math.floor(gap / size)} ${unit}`;
  return at < now ? `${span} ago` : `in ${span}`;
}

/** Reads a `datetime-local` field, or a filter made by one. */
export function parseTime(text: string | undefined): number | undefined {
  const at = new Date(text ?? '').getTime();
  return Number.isNaN(at) ? undefined : at;
}
