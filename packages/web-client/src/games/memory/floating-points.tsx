import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { MemoryView } from '../../../../../games/index.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Viewport } from './use-viewport.ts';
import './floating-points.css';

/** As long as their animation. Under reduced motion the points stand still for this long. */
const shownMs = 1200;

/** The points just won or lost, over the card that settled it. Those from before the page opened are old news. */
export function FloatingPoints({ last, viewport }: { last: MemoryView['last']; viewport: Viewport }): VNode | null {
  const { t } = useTranslation();
  const [doneWith, setDoneWith] = useState(last?.turn);

  useEffect(() => {
    const timer = setTimeout(() => setDoneWith(last?.turn), shownMs);
    return () => clearTimeout(timer);
  }, [last?.turn]);

  const spot = useMemo(() => last && viewport.locate(last.index), [last?.turn]);

  if (!last || !spot || last.turn === doneWith) return null;
  return (
    <span
      key={last.turn}
      class="memory-points"
      style={{ '--x': spot.x, '--y': spot.y }}
      data-won={last.points > 0}
      aria-hidden="true"
    >
      {t('memory.points', { points: last.points })}
    </span>
  );
}
