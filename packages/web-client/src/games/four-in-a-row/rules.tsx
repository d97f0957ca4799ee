import type { VNode } from 'preact';
import { useTranslation } from '../../i18n/use-translation.ts';

export function Rules(): VNode {
  const { t } = useTranslation();
  return (
    <>
      <p>{t('fourInARow.rules.play')}</p>
      <p>{t('fourInARow.rules.win')}</p>
      <h3>{t('fourInARow.rules.botsTitle')}</h3>
      <p>{t('fourInARow.rules.bots')}</p>
      <h3>{t('fourInARow.rules.keysTitle')}</h3>
      <p>{t('fourInARow.rules.keys')}</p>
    </>
  );
}
