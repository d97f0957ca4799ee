import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useAction } from '@parlour/client-kit/use-action.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { ComponentChildren, VNode } from 'preact';
import { LogOut } from '../accounts/log-out.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { Lamp } from '../ui/lamp.tsx';
import { ErrorLine, Failure, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import './states.css';

function ShutOut({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const { t } = useTranslation();
  useTitle(title);
  return (
    <section class="card narrow">
      <Lamp lit={false} />
      <Heading>{title}</Heading>
      {children}
      <Link to="settings" class="button">
        {t('state.toData')}
      </Link>
      <LogOut />
    </section>
  );
}

export function BannedPage({ reason, until }: { reason: string; until: number | null }): VNode {
  const { t } = useTranslation();
  return (
    <ShutOut title={t('banned.title')}>
      <p>{t('banned.lead')}</p>
      <blockquote class="ban-reason" dir="auto">
        {reason}
      </blockquote>
      <p>{until === null ? t('banned.endless') : t('banned.until', { until })}</p>
    </ShutOut>
  );
}

export function DisabledPage({ client }: { client: PlayerClient }): VNode {
  const { t } = useTranslation();
  const status = useLoad(() => client.call('state.get', {}), [client]);
  const reactivating = useAction();
  if (status.state === 'loading') return <Spinner />;
  if (status.state === 'failed') return <Failure {...status} />;

  if (status.value.standing === 'locked') {
    return (
      <ShutOut title={t('locked.title')}>
        <p>{t('locked.lead')}</p>
      </ShutOut>
    );
  }
  return (
    <ShutOut title={t('closed.title')}>
      <p>{t('closed.lead')}</p>
      <button
        type="button"
        class="button primary"
        aria-disabled={reactivating.busy}
        onClick={() => reactivating.run(() => client.call('state.reactivate', {}))}
      >
        {t('closed.reactivate')}
      </button>
      <ErrorLine error={reactivating.error} />
    </ShutOut>
  );
}
