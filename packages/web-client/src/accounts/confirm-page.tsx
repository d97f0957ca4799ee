import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { Commands, Output } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Card } from './card.tsx';
import { Form } from './form.tsx';
import { MailedLink, type Spend } from './mailed-link.tsx';

export function ConfirmPage(): VNode {
  const account = useStore(useServices().session.account);
  return <MailedLink renewAt={account?.kind === 'account' ? 'settings' : 'register'} page={Confirm} />;
}

function Confirm({ spend }: { spend: Spend }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const account = useStore(session.account);
  const [done, setDone] = useState<Output<Commands['external']['account.confirm']> | null>(null);
  const [needsName, setNeedsName] = useState(false);

  async function confirm(token: string, naming: { name?: string }): Promise<void> {
    const confirmed = await request(session.external, 'account.confirm', { token, ...naming }).catch((error) => {
      if (hasCode(error, 'name_taken')) setNeedsName(true);
      throw error;
    });
    await session.refreshAccount();
    setDone(confirmed);
  }

  if (done) {
    const title = t(done.confirmed === 'registration' ? 'register.doneTitle' : 'confirm.movedTitle');
    const loggedIn = account?.email === done.email;
    return (
      <Card title={title} lead={t('register.done', { email: done.email })}>
        <Link to={loggedIn ? '' : 'login'} class="button primary">
          {t(loggedIn ? 'site.toGames' : 'account.logIn')}
        </Link>
      </Card>
    );
  }
  return (
    <Card title={t('confirm.title')} lead={t('confirm.lead')}>
      <Form<'name'>
        fields={needsName ? { name: { label: t('name.label'), hint: t('account.nameHint') } } : {}}
        action={t('confirm.action')}
        submit={(naming) => spend((token) => confirm(token, naming))}
      />
    </Card>
  );
}
