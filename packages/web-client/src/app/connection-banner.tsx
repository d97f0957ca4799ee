import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { ReloadButton } from '../ui/notices.tsx';
import { useStore } from '../ui/store.ts';
import { useServices } from './services.ts';

export function ConnectionBanner(): VNode {
  const { t } = useTranslation();
  const { status, farewell } = useStore(useServices().session.line);
  return (
    <div class="connection" aria-live="assertive">
      {status === 'reconnecting' && <p class="connection-banner busy">{t('connection.lost')}</p>}
      {status === 'closed' && (
        <p class="connection-banner">
          {farewell ?? t('connection.closed')} <ReloadButton />
        </p>
      )}
    </div>
  );
}
