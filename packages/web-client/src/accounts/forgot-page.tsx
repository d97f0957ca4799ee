import { Link } from '@parlour/client-kit/link.tsx';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Failure, Spinner } from '../ui/notices.tsx';
import { Card } from './card.tsx';
import { Form } from './form.tsx';

export function ForgotPage(): VNode {
  const { t } = useTranslation();
  const { external } = useServices().session;
  const site = useLoad(() => request(external, 'site.get', {}), []);
  const [sentTo, setSentTo] = useState<string | null>(null);

  async function ask({ email }: { email: string }): Promise<void> {
    await request(external, 'account.requestReset', { email });
    setSentTo(email.trim());
  }

  if (site.state === 'loading') return <Spinner />;
  if (site.state === 'failed') return <Failure error={site.error} retry={site.retry} />;
  const { sendsMail } = site.value;
  const lead = sentTo ? t('forgot.sent', { email: sentTo }) : t(sendsMail ? 'forgot.lead' : 'forgot.noMail');
  return (
    <Card title={t(sentTo ? 'account.checkMail' : 'forgot.title')} lead={lead}>
      {sendsMail && !sentTo && (
        <Form fields={{ email: { label: t('account.email') } }} action={t('forgot.action')} submit={ask} />
      )}
      <p class="account-links">
        <Link to="login">{t('account.logIn')}</Link>
      </p>
    </Card>
  );
}
