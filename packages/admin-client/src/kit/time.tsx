import type { VNode } from 'preact';
import { formatRelative, formatTime } from './formats.ts';

/** A moment in the browser's time zone, with UTC on hover; or how far off it is, with the moment on hover. */
export function Time({ at, relative }: { at: number | null | undefined; relative?: boolean }): VNode {
  if (at === null || at === undefined) return <span class="muted">–</span>;
  const utc = new Date(at).toISOString();
  return (
    <time dateTime={utc} title={relative ? formatTime(at) : utc}>
      {relative ? formatRelative(at, Date.now()) : formatTime(at)}
    </time>
  );
}
