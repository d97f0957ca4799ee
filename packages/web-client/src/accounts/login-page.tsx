import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import { CommandError, request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Card } from './card.tsx';
import { Form } from './form.tsx';
import { WaysIn } from './oidc/ways-in.tsx';
import { useWayBack } from './way-back.ts';

export function LoginPage(): VNode {
  const { t } = useTranslation();
  const { session, router } = useServices();
  const account = useStore(session.account);
  const { path, via } = useWayBack();
  const [unconfirmed, setUnconfirmed] = useState(false);

  async function logIn(credentials: { email: string; password: string }): Promise<void> {
    await request(session.external, 'account.login', credentials).catch((error: unknown) => {
      setUnconfirmed(error instanceof CommandError && error.details?.reason === 'unconfirmed');
      throw error;
    });
    await session.identify();
    router.replace(path);
  }

  return (
    <Card title={t('login.title')} lead={account?.kind === 'guest' && t('login.keepsSeats')}>
      <WaysIn>
        <Form
          fields={{
            email: { label: t('account.email') },
            password: { label: t('account.password'), autocomplete: 'current-password' },
          }}
          action={t('account.logIn')}
          submit={logIn}
        />
        <p class="account-links">
          <Link to="forgot">{t('login.forgot')}</Link>
          <Link to={via('register')}>{t(unconfirmed ? 'link.askAgain' : 'login.noAccount')}</Link>
        </p>
      </WaysIn>
    </Card>
  );
}
