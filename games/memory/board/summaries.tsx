import { usePage } from 'parlour/board/preact';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MemoryView } from '../schemas.ts';
import { Face } from './faces.tsx';
import { type Best, Figure } from './tally.tsx';
import './summaries.css';

const bunting = [1, 2, 3, 4, 5];

interface Choices {
  onNext(): void;
  onStop(): void;
}

/** A summary covers the cards, so it takes the focus from them. */
function useFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => target.current?.focus({ preventScroll: true }), []);
  return target;
}

/** `choices` is null for those who only watch. */
export function LevelSummary({ view, choices }: { view: MemoryView; choices: Choices | null }): VNode {
  const { t } = usePage();
  const next = useFocus<HTMLButtonElement>();
  const { startedAt, clearedAt, turns, misses, bestStreak, perfectTurns } = view.stats;
  const seconds = Math.round(((clearedAt ?? startedAt) - startedAt) / 1000);
  const time = t('memory.duration', { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
  return (
    <div class="card memory-summary" data-late>
      <h2>{t('memory.cleared', { level: view.level })}</h2>
      <dl>
        <Figure label={t('memory.time')} value={time} />
        <Figure label={t('memory.turns')} value={turns} />
        <Figure label={t('memory.misses')} value={misses} />
        <Figure label={t('memory.bestStreak')} value={bestStreak} />
      </dl>
      <p class="hint">{t('memory.perfect', { turns: perfectTurns })}</p>
      {choices && (
        <div class="memory-choices">
          <button ref={next} type="button" class="button primary" onClick={choices.onNext}>
            {t('memory.next')}
          </button>
          <button type="button" class="button" onClick={choices.onStop}>
            {t('memory.stop')}
          </button>
        </div>
      )}
    </div>
  );
}

export function RunSummary({ view: { score, level, difficulty }, best }: { view: MemoryView; best: Best }): VNode {
  const { t } = usePage();
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <div class="card memory-summary" data-record={best.beaten}>
      {best.beaten && (
        <div class="memory-bunting">
          {bunting.map((face) => (
            <span key={face} style={{ '--place': face }}>
              <Face face={face} />
            </span>
          ))}
        </div>
      )}
      <h2 ref={heading} tabIndex={-1}>
        {t(best.beaten ? 'memory.newBest' : 'memory.over')}
      </h2>
      <p class="memory-final">{t('memory.finalScore', { score })}</p>
      <p class="hint">{t('memory.reached', { level, difficulty })}</p>
      {!best.beaten && best.score !== null && <p>{t('memory.bestStands', { score: best.score })}</p>}
    </div>
  );
}
