import type { OptionsForm, Page } from 'parlour/board';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { maxPointsToWin } from '../circle.ts';
import { Diagram } from './circle.tsx';
import { variantOf, winsAmong } from './variants.ts';
import './guide.css';

export function Rules({ game, t }: Page): VNode {
  const { gestures, intro } = variantOf(game);
  return (
    <div class="gesture-rules">
      <p>{t(intro)}</p>
      <h3>{t('gestures.rules.circle')}</h3>
      <div class="gesture-rules-circle">
        <figure class="table-top">
          <Diagram gestures={gestures} lit={[]} />
          <figcaption>{t('gestures.rules.arrows')}</figcaption>
        </figure>
        <ul>
          {winsAmong(gestures).map(({ reason }) => (
            <li key={reason}>{t(reason)}</li>
          ))}
        </ul>
      </div>
      <h3>{t('gestures.rules.scoring')}</h3>
      <p>{t('gestures.rules.points')}</p>
      <p>{t('gestures.rules.end')}</p>
      <p>{t('gestures.rules.leaving')}</p>
      <h3>{t('gestures.rules.keyboard')}</h3>
      <p>{t('gestures.rules.keys', { count: gestures.length })}</p>
    </div>
  );
}

/** Each opponent beaten is a point, so this keeps a game about as many rounds long at any table. */
export function usualOptions(seats: number): { pointsToWin: number } {
  return { pointsToWin: 3 * (seats - 1) };
}

export function Options({ seats, value, change, t }: OptionsForm): VNode {
  const id = useId();
  // Kept as text, so that the field may be empty on the way to another number.
  const [typed, setTyped] = useState<string | null>(null);

  return (
    <div class="field">
      <label for={id}>{t('gestures.pointsToWin')}</label>
      <input
        id={id}
        type="number"
        inputMode="numeric"
        required
        min={1}
        max={maxPointsToWin}
        value={typed ?? usualOptions(seats).pointsToWin}
        aria-describedby={`${id}-hint`}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          change({ ...value, pointsToWin: Number(currentTarget.value) });
        }}
      />
      <p id={`${id}-hint`} class="hint">
        {t('gestures.pointsHint', { max: maxPointsToWin })}
      </p>
    </div>
  );
}
