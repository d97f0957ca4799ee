import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import type { RoomProps } from './room.ts';

const resignation = { action: 'resign.action', question: 'resign.question', confirm: 'resign.confirm' } as const;
const endOfRun = { action: 'endRun.action', question: 'endRun.question', confirm: 'endRun.confirm' } as const;

export function Resign({ match, client }: RoomProps): VNode {
  const { t } = useTranslation();
  const words = match.players.length === 1 ? endOfRun : resignation;
  const [step, setStep] = useState<'untouched' | 'asking' | 'declined'>('untouched');
  const resigning = useAction();
  const harmless = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (step !== 'untouched') harmless.current?.focus();
  }, [step]);

  if (step !== 'asking') {
    return (
      <button ref={harmless} type="button" class="button" onClick={() => setStep('asking')}>
        {t(words.action)}
      </button>
    );
  }
  return (
    <fieldset class="resign" onKeyDown={(event) => event.key === 'Escape' && setStep('declined')}>
      <legend>{t(words.question)}</legend>
      <div class="resign-choices">
        <button ref={harmless} type="button" class="button" onClick={() => setStep('declined')}>
          {t('resign.keep')}
        </button>
        <button
          type="button"
          class="button danger"
          aria-disabled={resigning.busy}
          onClick={() => resigning.run(() => client.call('match.resign', { matchId: match.id }))}
        >
          {t(words.confirm)}
        </button>
      </div>
      <ErrorLine error={resigning.error} />
    </fieldset>
  );
}
