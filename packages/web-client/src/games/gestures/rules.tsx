import type { VNode } from 'preact';
import { useTranslation } from '../../i18n/use-translation.ts';
import { Diagram } from './diagram.tsx';
import type { Variant } from './variants.ts';
import { winsAmong } from './wins.ts';
import './rules.css';

export function Rules({ variant: { gestures, intro } }: { variant: Variant }): VNode {
  const { t } = useTranslation();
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
