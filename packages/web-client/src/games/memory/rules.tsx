import type { VNode } from 'preact';
import { useTranslation } from '../../i18n/use-translation.ts';
import { Face } from './face.tsx';
import './guide.css';

const samples = [1, 2, 3, 20, 39];

export function Rules(): VNode {
  const { t } = useTranslation();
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
