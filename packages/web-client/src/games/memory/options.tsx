import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { OptionsProps } from '../game.ts';
import './guide.css';

const usualDifficulty = 5;

export function Options({ value, onChange }: OptionsProps): VNode {
  const { t } = useTranslation();
  const id = useId();
  const difficulty = Number(value.difficulty ?? usualDifficulty);
  return (
    <div class="field">
      <label for={id}>{t('memory.difficulty')}</label>
      <div class="memory-slider">
        <input
          id={id}
          type="range"
          min={1}
          max={10}
          value={difficulty}
          aria-describedby={`${id}-hint`}
          onInput={(event) => onChange({ ...value, difficulty: event.currentTarget.valueAsNumber })}
        />
        <span aria-hidden="true">{difficulty}</span>
      </div>
      <p id={`${id}-hint`} class="hint">
        {t('memory.difficultyHint')}
      </p>
    </div>
  );
}
