import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeRemainder } from '../clock/durations.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { useShow } from './show.ts';
import { useSecondsLeft } from './timing.ts';

const lastSeconds = 5;

interface ClockProps {
  readonly until: number;
  readonly label: string;
  /** The whole room's clock. Its last seconds are heard. */
  readonly main?: boolean;
}

export function Clock({ until, label, main = false }: ClockProps): VNode {
  const translator = useTranslation();
  const { speakers } = useShow();
  const seconds = useSecondsLeft(until);
  const isShort = seconds <= lastSeconds;
  useEffect(() => {
    if (main && isShort && seconds > 0) speakers.play('tick');
  }, [seconds]);

  return (
    <p class="screen-clock" role="timer" aria-label={label} data-main={main} data-short={isShort}>
      {describeRemainder(seconds, translator)}
    </p>
  );
}
