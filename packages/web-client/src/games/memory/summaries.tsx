import { useFocus } from '@parlour/client-kit/use-focus.ts';
import type { VNode } from 'preact';
import type { MemoryView } from '../../../../../games/index.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import { Face } from './face.tsx';
import { Figure } from './tally.tsx';
import type { Best } from './use-best.ts';
import './summaries.css';

const bunting = [1, 2, 3, 4, 5];

interface Choices {
  onNext(): void;
  onStop(): void;
}

/** `choices` is null for those who only watch. */
export function LevelSummary({ view, choices }: { view: MemoryView; choices: Choices | null }): VNode {
  const { t } = useTranslation();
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
  const { t } = useTranslation();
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
