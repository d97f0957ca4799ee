import { usePage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { MemoryView } from '../schemas.ts';
import type { Viewport } from './viewport.ts';
import './tally.css';

export interface Best {
  /** The best other run at this difficulty, or null. */
  readonly score: number | null;
  /** This run is ahead of it. */
  readonly beaten: boolean;
}

const zoomSteps = [
  { label: 'memory.zoomOut', factor: 1 / 1.3, sign: 'M5 10h10' },
  { label: 'memory.zoomIn', factor: 1.3, sign: 'M5 10h10M10 5v10' },
] as const;

export function Figure({ label, value }: { label: string; value: string | number }): VNode {
  const { t } = usePage();
  return (
    <div>
      <dt>{label}</dt>
      <dd>{typeof value === 'number' ? t('memory.figure', { value }) : value}</dd>
    </div>
  );
}

export function Tally({ level, score, streak }: MemoryView): VNode {
  const { t } = usePage();
  return (
    <dl class="memory-tally" data-streak={streak > 1}>
      <Figure label={t('memory.level')} value={level} />
      <Figure label={t('memory.score')} value={score} />
      <Figure label={t('memory.streak')} value={streak} />
    </dl>
  );
}

/** The line under the cards: pairs found, the score to beat, and the zoom. */
export function Footing({ view, best, viewport }: { view: MemoryView; best: Best; viewport: Viewport }): VNode {
  const { t } = usePage();
  const { zoom, canZoom } = viewport;
  return (
    <div class="memory-footing">
      <p>
        <span>{t('memory.progress', { found: view.stats.found, pairs: view.stats.pairs })}</span>
        {best.score !== null && (
          <span data-beaten={best.beaten}>
            {t(best.beaten ? 'memory.bestPassed' : 'memory.best', { score: best.score })}
          </span>
        )}
      </p>
      {zoom &&
        zoomSteps.map(({ label, factor, sign }) => (
          <button
            key={label}
            type="button"
            class="button memory-zoom"
            data-repeatable
            aria-label={t(label)}
            aria-disabled={!canZoom(factor)}
            onClick={() => zoom(factor)}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d={sign} />
            </svg>
          </button>
        ))}
    </div>
  );
}

/** As long as their animation. Under reduced motion the points stand still for this long. */
const shownMs = 1200;

/** The points just won or lost, over the card that settled it. Those from before the page opened are old news. */
export function FloatingPoints({ last, viewport }: { last: MemoryView['last']; viewport: Viewport }): VNode | null {
  const { t } = usePage();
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
