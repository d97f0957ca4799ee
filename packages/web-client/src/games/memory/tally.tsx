import type { VNode } from 'preact';
import type { MemoryView } from '../../../../../games/index.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Best } from './use-best.ts';
import type { Viewport } from './use-viewport.ts';

const zoomSteps = [
  { label: 'memory.zoomOut', factor: 1 / 1.3, sign: 'M5 10h10' },
  { label: 'memory.zoomIn', factor: 1.3, sign: 'M5 10h10M10 5v10' },
] as const;

export function Figure({ label, value }: { label: string; value: string | number }): VNode {
  const { t } = useTranslation();
  return (
    <div>
      <dt>{label}</dt>
      <dd>{typeof value === 'number' ? t('memory.figure', { value }) : value}</dd>
    </div>
  );
}

export function Tally({ level, score, streak }: MemoryView): VNode {
  const { t } = useTranslation();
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
  const { t } = useTranslation();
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
