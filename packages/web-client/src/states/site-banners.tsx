import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { useSiteStatus } from './use-site-status.ts';

/** What the administrators have to say to everyone. */
export function SiteBanners({ client }: { client: PlayerClient | null }): VNode {
  const { t } = useTranslation();
  const { maintenance, notice } = useSiteStatus(client);
  const [dismissed, setDismissed] = useState<string | null>(null);
  return (
    <>
      {maintenance && (
        <p class="banner urgent">
          <span>
            <strong>{t('maintenance.banner')}</strong> <bdi>{maintenance.message}</bdi>
          </span>
        </p>
      )}
      {notice && notice.id !== dismissed && (
        <p class="banner">
          <bdi>{notice.text}</bdi>
          <button type="button" class="button" onClick={() => setDismissed(notice.id)}>
            {t('notice.dismiss')}
          </button>
        </p>
      )}
    </>
  );
}
