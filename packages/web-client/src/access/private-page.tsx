import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { Card } from '../accounts/card.tsx';
import { useWayBack } from '../accounts/way-back.ts';
import { useServices } from '../app/services.ts';
import { InProgress } from '../home/in-progress.tsx';
import { OpenRooms } from '../home/open-rooms.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { CodeForm } from '../join/code-form.tsx';
import './private-page.css';

/** What someone without an account sees of a private server: the ways in, and the way back to their own games. */
export function PrivatePage(): VNode {
  const { t } = useTranslation();
  const { via } = useWayBack();
  const mayRegister = useStore(useServices().session.site.loaded)?.site.access.registration;
  return (
    <div class="private-page">
      <Card title={t('access.title')} lead={t('access.text')}>
        <Link to={via('login')} class="button primary">
          {t('account.logIn')}
        </Link>
        {mayRegister && <Link to={via('register')}>{t('login.noAccount')}</Link>}
        <CodeForm />
      </Card>
      <OpenRooms />
      <InProgress />
    </div>
  );
}
