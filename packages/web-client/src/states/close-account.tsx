import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { ErrorLine } from '../ui/notices.tsx';

/** For the settings of an account. Once it is closed, the home page's place is taken by the page that reopens it. */
export function CloseAccount({ client }: { client: PlayerClient }): VNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const { session, router } = useServices();
  const closing = useAction();

  async function close(): Promise<void> {
    await client.call('state.close', {});
    await session.refreshAccount();
    router.go('');
  }

  return (
    <>
      <button type="button" class="button" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {t('close.open')}
      </button>
      {asking && (
        <>
          <p>{t('close.warning')}</p>
          <button type="button" class="button danger" aria-disabled={closing.busy} onClick={() => closing.run(close)}>
            {t('close.action')}
          </button>
          <ErrorLine error={closing.error} />
        </>
      )}
    </>
  );
}
