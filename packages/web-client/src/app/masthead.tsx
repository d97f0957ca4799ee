import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { AccountMenu } from '../accounts/account-menu.tsx';
import { useWayBack } from '../accounts/way-back.ts';
import { Emblem } from '../brand/emblem.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Rooms } from '../lobby/rooms.tsx';
import { useServices } from './services.ts';

export function Masthead(): VNode {
  const { t } = useTranslation();
  const { session, look } = useServices();
  const { name, logo } = useStore(look);
  const visitor = useStore(session.visitor);
  const account = useStore(session.account);
  const { via } = useWayBack();
  return (
    <header class="masthead">
      <Link to="" class={name || logo ? 'brand own-brand' : 'brand'}>
        <Emblem />
        <bdi>{t('site.name')}</bdi>
      </Link>
      <Rooms />
      {account && (
        <>
          <Link to="history" class="masthead-link">
            {t('history.title')}
          </Link>
          <AccountMenu account={account} />
        </>
      )}
      {visitor.state === 'newcomer' && (
        <Link to={via('login')} class="masthead-link">
          {t('account.logIn')}
        </Link>
      )}
    </header>
  );
}
