import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useIsOutsider } from '../access/use-outsider.ts';
import { lazy } from '../app/lazy.ts';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { SiteBanners } from './site-banners.tsx';
import './gate.css';

const PrivatePage = lazy(async () => (await import('../access/private-page.tsx')).PrivatePage);
const BannedPage = lazy(async () => (await import('./shut-out.tsx')).BannedPage);
const DisabledPage = lazy(async () => (await import('./shut-out.tsx')).DisabledPage);

/** These need no player, or offer just what each state allows. */
const openToAll = /^(privacy|terms|contact|settings|login|oidc|forgot|reset|confirm|unsubscribe)(\/|$)/;

/** On a private server these are for accounts, the home page among them. */
const forAccounts = /^(|lobby|leaderboards|players|games|quick|host|vacation)(\/|$)/;
/** These would ask a newcomer their name, with no code to let them in by. */
const forPlayers = /^(m|report)(\/|$)/;

/** Wraps every page: adds the banners, and shows anyone who is shut out of it their own page in its place. */
export function StateGate({ children }: { children: ComponentChildren }): VNode {
  const { t } = useTranslation();
  const { session, router } = useServices();
  const path = useStore(router.path);
  const visitor = useStore(session.visitor);
  const known = visitor.state === 'known' ? visitor : null;
  const account = useStore(session.account);
  const state = account?.state;
  const isShut = useIsOutsider() && (forAccounts.test(path) || (!known && forPlayers.test(path)));
  const page = isShut ? <PrivatePage /> : children;

  function choosePage(): ComponentChildren {
    if (!known || openToAll.test(path)) return page;
    if (account?.ban) return <BannedPage {...account.ban} />;
    return state === 'disabled' ? <DisabledPage client={known.client} /> : page;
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
