import type { Match } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { isViewersTurn } from '../table/standing.ts';
import { TurnClock } from './turn-clock.tsx';

const lastSeconds = 300;
/** Browsers fire a longer timer at once. */
const longestTimerMs = 2 ** 31 - 1;

/** A game with no clock still ends if nobody moves. This counts down its last minutes. */
export function IdleClock({ match, now }: { match: Match; now(): number }): VNode | null {
  const { t } = useTranslation();
  const [, redraw] = useState({});
  const { deadline, idleSeconds } = match;
  const seconds = Math.min(lastSeconds, idleSeconds ?? 0);
  const startsInMs = deadline === null || seconds === 0 ? Number.POSITIVE_INFINITY : deadline - seconds * 1000 - now();

  useEffect(() => {
    const timer = startsInMs > 0 ? setTimeout(() => redraw({}), Math.min(startsInMs, longestTimerMs)) : undefined;
    return () => clearTimeout(timer);
  });

  if (deadline === null || startsInMs > 0) return null;
  return (
    <>
      <p class="pause-note" role="alert">
        {t('clock.idleEnding')}
      </p>
      <TurnClock deadline={deadline} turnSeconds={seconds} yourTurn={isViewersTurn(match)} now={now} />
    </>
  );
}
