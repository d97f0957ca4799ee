import { useLayoutEffect, useState } from 'preact/hooks';

/** On a slow line a miss can arrive after its time is up. It was paid for, so it still gets a glimpse. */
const glimpseMs = 350;

/** Whether a missed pair is still on show. With no clock, as in a replay, it stays. */
export function useMissShown(hideAt: number | null, now: (() => number) | null): boolean {
  const [expired, setExpired] = useState(() => (now && hideAt !== null && now() >= hideAt ? hideAt : null));

  useLayoutEffect(() => {
    if (!now || hideAt === null) return;
    const timer = setTimeout(() => setExpired(hideAt), Math.max(hideAt - now(), glimpseMs));
    return () => clearTimeout(timer);
  }, [hideAt]);

  return hideAt !== expired;
}
