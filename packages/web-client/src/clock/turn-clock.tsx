import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { describeRemainder, isShort } from './durations.ts';
import './turn-clock.css';

interface TurnClockProps {
  readonly deadline: number;
  readonly turnSeconds: number;
  readonly yourTurn: boolean;
  /** It is the rules' own timer: when it runs out, the game moves on and nobody forfeits. */
  readonly harmless?: boolean;
  /** The server's time. The device's own may be anything. */
  now(): number;
}

/** Screen readers do not follow a timer. They hear one warning, when the viewer's own time runs short. */
export function TurnClock({ deadline, turnSeconds, yourTurn, harmless = false, now }: TurnClockProps): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const [, redraw] = useState({});
  const leftMs = Math.min(Math.max(deadline - now(), 0), turnSeconds * 1000);
  const seconds = Math.ceil(leftMs / 1000);
  const short = isShort(seconds, turnSeconds);

  useEffect(() => {
    const timer = setTimeout(() => redraw({}), leftMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });

  return (
    <div class="turn-clock" data-short={short && !harmless}>
      <p role="timer" aria-label={t(harmless ? 'clock.timerLabel' : 'clock.label')}>
        {describeRemainder(seconds, translator)}
      </p>
      <span class="turn-clock-track">
        <span style={{ inlineSize: `${Math.min(100, (100 * seconds) / turnSeconds)}%` }} />
      </span>
      <p class="visually-hidden" aria-live="polite">
        {short && yourTurn && t(harmless ? 'clock.timerShort' : 'clock.short')}
      </p>
    </div>
  );
}
