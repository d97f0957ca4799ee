import type { VNode } from 'preact';
import { useTranslation } from '../../i18n/use-translation.ts';

export function Rules(): VNode {
  const { t } = useTranslation();
  return (
    <>
      <p>{t('ticTacToe.rules.play')}</p>
      <p>{t('ticTacToe.rules.win')}</p>
      <h3>{t('ticTacToe.rules.botsTitle')}</h3>
      <p>{t('ticTacToe.rules.bots')}</p>
      <h3>{t('ticTacToe.rules.keysTitle')}</h3>
      <p>{t('ticTacToe.rules.keys')}</p>
    </>
  );
}
