import type { VNode } from 'preact';
import { researchCostOf } from '../prices.ts';
import { fields } from '../terms.ts';
import type { Ruler } from './host.ts';
import { Icon } from './icons.tsx';
import './research.css';

export function Research({ ruler }: { ruler: Ruler }): VNode {
  const { view, you, canMove, send, t } = ruler;
  const { tuning } = view;
  return (
    <>
      <p class="empires-small">{t('research.intro', { rate: you.researchRate })}</p>
      {fields.map((field) => {
        const [level, points] = [you.levels[field], you.points[field]];
        const [cost, isDone] = [researchCostOf(tuning, level), level >= tuning.topLevel];
        const ticks = Math.max(Math.ceil((cost - points) / you.researchRate), 1);
        const isAllowed = canMove && !isDone;
        return (
          <button
            key={field}
            type="button"
            class="empires-key empires-gauge empires-field"
            aria-pressed={field === you.researching}
            aria-disabled={!isAllowed}
            style={{ '--progress': isDone ? 1 : Math.min(points / cost, 1) }}
            onClick={() => isAllowed && send({ research: field })}
          >
            <Icon name={field} />
            <span>
              <b>{t(`field.${field}`)}</b> <small>{t('research.level', { level, top: tuning.topLevel })}</small>{' '}
              <span class="empires-small">{t(`research.${field}`, { percent: tuning[`${field}Percent`] })}</span>
            </span>{' '}
            {!isDone && you.researchRate > 0 && <small>{t('research.ticks', { ticks })}</small>}
          </button>
        );
      })}
      <p class="empires-small">{t('research.budget', { income: you.income, upkeep: you.upkeep })}</p>
    </>
  );
}
