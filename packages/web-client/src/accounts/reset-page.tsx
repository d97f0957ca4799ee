import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Card } from './card.tsx';
import { Form } from './form.tsx';
import { MailedLink, type Spend } from './mailed-link.tsx';

export function ResetPage(): VNode {
  return <MailedLink renewAt="forgot" page={Reset} />;
}

function Reset({ spend }: { spend: Spend }): VNode {
  const { t } = useTranslation();
  const { session, router } = useServices();

  async function reset(token: string, password: string): Promise<void> {
    await request(session.external, 'account.reset', { token, password });
    await session.identify();
    router.replace('');
  }

  return (
    <Card title={t('reset.title')} lead={t('reset.lead')}>
      <Form
        fields={{ password: { label: t('account.newPassword'), hint: t('account.passwordHint') } }}
        action={t('reset.action')}
        submit={({ password }) => spend((token) => reset(token, password))}
      />
    </Card>
  );
}
