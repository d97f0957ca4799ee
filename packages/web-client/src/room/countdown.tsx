import type { ComponentChild, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeRemainder } from '../clock/durations.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { useServerTime } from './use-room.ts';

interface CountdownProps {
  readonly until: number;
  /** Puts the time into a sentence. */
  word(time: VNode): ComponentChild;
  /** What stands in its place once the time has come. */
  readonly after?: string;
}

/** The time left until a time of the server's. Screen readers are not told of each second. */
export function Countdown({ until, word, after }: CountdownProps): VNode {
  const translator = useTranslation();
  const [, redraw] = useState({});
  const leftMs = Math.max(until - useServerTime(), 0);

  useEffect(() => {
    const timer = setTimeout(() => redraw({}), leftMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });

  const time = (
    <span class="room-countdown" role="timer" aria-live="off">
      {describeRemainder(Math.ceil(leftMs / 1000), translator)}
    </span>
  );
  return <>{leftMs === 0 && after ? after : word(time)}</>;
}
