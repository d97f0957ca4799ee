import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { ComponentChildren, VNode } from 'preact';
import { lazy } from '../app/lazy.ts';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { SiteBanners } from './site-banners.tsx';
import './gate.css';

const BannedPage = lazy(async () => (await import('./shut-out.tsx')).BannedPage);
const DisabledPage = lazy(async () => (await import('./shut-out.tsx')).DisabledPage);

/** These need no player, or offer just what each state allows. */
const openToAll = /^(settings|login|forgot|reset|confirm|unsubscribe)(\/|$)/;

/** Wraps every page: adds the banners, and shows a banned or disabled player their own page in its place. */
export function StateGate({ children }: { children: ComponentChildren }): VNode {
  const { t } = useTranslation();
  const { session, router } = useServices();
  const path = useStore(router.path);
  const visitor = useStore(session.visitor);
  const known = visitor.state === 'known' ? visitor : null;
  const account = useStore(session.account);
  const state = account?.state;

  function choosePage(): ComponentChildren {
    if (!known || openToAll.test(path)) return children;
    if (account?.ban) return <BannedPage {...account.ban} />;
    return state === 'disabled' ? <DisabledPage client={known.client} /> : children;
  }

  return (
    <>
      <div class="banners" aria-live="polite">
        <SiteBanners client={known?.client ?? null} />
        {state === 'vacation' && path !== 'vacation' && (
          <p class="banner">
            {t('vacation.banner')}
            <Link to="vacation" class="button">
              {t('vacation.manage')}
            </Link>
          </p>
        )}
      </div>
      {choosePage()}
    </>
  );
}
