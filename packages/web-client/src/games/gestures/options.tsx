import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { OptionsProps } from '../game.ts';
import { usualTarget } from './target.ts';

const maxPoints = 500;

export function Options({ seats, value, onChange }: OptionsProps): VNode {
  const { t } = useTranslation();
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
        max={maxPoints}
        value={typed ?? usualTarget(seats)}
        aria-describedby={`${id}-hint`}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onChange({ ...value, pointsToWin: Number(currentTarget.value) });
        }}
      />
      <p id={`${id}-hint`} class="hint">
        {t('gestures.pointsHint', { max: maxPoints })}
      </p>
    </div>
  );
}
