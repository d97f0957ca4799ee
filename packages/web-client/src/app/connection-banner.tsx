import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { ReloadButton } from '../ui/notices.tsx';
import { useServices } from './services.ts';

/** Moving to another node takes less than this, and should pass unnoticed. */
const graceMs = 1000;

export function ConnectionBanner(): VNode {
  const { t } = useTranslation();
  const { status, farewell } = useStore(useServices().session.line);
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    if (status !== 'reconnecting') return;
    const timer = setTimeout(() => setOverdue(true), graceMs);
    return () => clearTimeout(timer);
  }, [status]);

  return (
    <div class="connection" aria-live="assertive">
      {status === 'reconnecting' && overdue && <p class="connection-banner busy">{t('connection.lost')}</p>}
      {status === 'closed' && (
        <p class="connection-banner">
          {farewell ?? t('connection.closed')} <ReloadButton />
        </p>
      )}
    </div>
  );
}
