import type { Match } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import './fair-deal.css';

const verifyCommand = 'parlour verify FILE';

/** The server's promise that it settled all chance before the first move, and afterwards the proof. */
export function FairDeal({ match: { seedHash, seed } }: { match: Match }): VNode {
  const { t, rich } = useTranslation();
  return (
    <details class="fair-deal">
      <summary>{t('deal.title')}</summary>
      <p>{rich('deal.how', { command: <code>{verifyCommand}</code> })}</p>
      <dl>
        <dt>{t('deal.hash')}</dt>
        <dd>
          <code>{seedHash}</code>
        </dd>
        <dt>{t('deal.seed')}</dt>
        <dd>{seed === null ? t('deal.secret') : <code>{seed}</code>}</dd>
      </dl>
    </details>
  );
}
