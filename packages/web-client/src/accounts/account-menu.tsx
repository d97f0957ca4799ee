import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useIsOutsider } from '../access/use-outsider.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import type { Account } from '../session/session.ts';
import { LogOut } from './log-out.tsx';
import { useWayBack } from './way-back.ts';
import './account-menu.css';

export function AccountMenu({ account }: { account: Account }): VNode {
  const { t, rich, names } = useTranslation();
  const { via } = useWayBack();
  const isOutsider = useIsOutsider();
  const menu = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    function dismiss(event: Event): void {
      const details = menu.current;
      if (!details?.open || !(event.target instanceof Element)) return;
      const escaped = event instanceof KeyboardEvent && event.key === 'Escape';
      const left = event.type === 'click' && (!details.contains(event.target) || event.target.matches('a'));
      if (escaped) details.querySelector('summary')?.focus();
      if (escaped || left) details.open = false;
    }
    const listening = new AbortController();
    for (const type of ['click', 'keydown']) document.addEventListener(type, dismiss, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <details class="account-menu" ref={menu}>
      <summary>
        <span class="masthead-player">{rich('site.playingAs', { name: names([account.name]) })}</span>
      </summary>
      <nav aria-label={t('account.menu')}>
        {account.kind === 'guest' && (
          <>
            <Link to={via('register')}>{t('account.register')}</Link>
            <Link to={via('login')}>{t('account.logIn')}</Link>
          </>
        )}
        {!isOutsider && <Link to={`players/${account.id}`}>{t('profile.mine')}</Link>}
        <Link to="settings">{t('settings.title')}</Link>
        {account.kind === 'account' && <Link to="vacation">{t('settings.vacation')}</Link>}
        <Link to="report">{t('settings.report')}</Link>
        {account.kind === 'account' && <LogOut />}
      </nav>
    </details>
  );
}
