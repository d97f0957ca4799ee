import type { OptionsForm, Page } from 'parlour/board';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { difficulties } from '../choices.ts';
import { Face } from './faces.tsx';
import './guide.css';

const samples = [1, 2, 3, 20, 39];

export function Rules({ t }: Page): VNode {
  return (
    <>
      <div class="memory-samples table-top">
        {samples.map((face) => (
          <Face key={face} face={face} />
        ))}
      </div>
      <p>{t('memory.rules.play')}</p>
      <h3>{t('memory.rules.levelsTitle')}</h3>
      <p>{t('memory.rules.levels')}</p>
      <h3>{t('memory.rules.pointsTitle')}</h3>
      <p>{t('memory.rules.points')}</p>
      <h3>{t('memory.rules.controlsTitle')}</h3>
      <p>{t('memory.rules.controls')}</p>
    </>
  );
}

export function Options({ value, change, t }: OptionsForm): VNode {
  const id = useId();
  const difficulty = Number(value.difficulty ?? difficulties.usual);
  return (
    <div class="field">
      <label for={id}>{t('memory.difficulty')}</label>
      <div class="memory-slider">
        <input
          id={id}
          type="range"
          min={difficulties.min}
          max={difficulties.max}
          value={difficulty}
          aria-describedby={`${id}-hint`}
          onInput={(event) => change({ ...value, difficulty: event.currentTarget.valueAsNumber })}
        />
        <span aria-hidden="true">{difficulty}</span>
      </div>
      <p id={`${id}-hint`} class="hint">
        {t('memory.difficultyHint')}
      </p>
    </div>
  );
}
