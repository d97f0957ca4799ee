import type { Page, RulesPage } from 'parlour/board';
import { HowToPlay } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { pictures } from './art.tsx';

export function Steps({ t, onesWild }: Pick<Page, 't'> & { onesWild: boolean }): VNode {
  const steps = [
    { text: t('how.peek'), picture: pictures.peek },
    { text: t(onesWild ? 'how.bidWild' : 'how.bid'), picture: pictures.bid },
    { text: t('how.call'), picture: pictures.call },
    { text: t('how.win'), picture: pictures.win },
  ];
  return <HowToPlay title={t('how.title')} steps={steps} />;
}

export function Guide({ t, tuning }: RulesPage): VNode {
  return (
    <>
      <div class="table-top dice-guide">
        <Steps t={t} onesWild />
      </div>
      <p>{t('rules.bid')}</p>
      <p>{t('rules.call')}</p>
      <p>{t('rules.wild')}</p>
      <p>{t('rules.slow', tuning)}</p>
      <p>{t('rules.keys')}</p>
    </>
  );
}
