import { Link } from '@parlour/client-kit/link.tsx';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Card } from './card.tsx';
import { Form } from './form.tsx';

export function UnsubscribePage({ mailKey }: { mailKey: string }): VNode {
  const { t } = useTranslation();
  const { external } = useServices().session;
  const [done, setDone] = useState(false);

  async function unsubscribe(): Promise<void> {
    await request(external, 'account.unsubscribe', { key: mailKey });
    setDone(true);
  }

  return (
    <Card
      title={t(done ? 'unsubscribe.doneTitle' : 'unsubscribe.title')}
      lead={t(done ? 'unsubscribe.done' : 'unsubscribe.lead')}
    >
      {!done && <Form fields={{}} action={t('unsubscribe.action')} submit={unsubscribe} />}
      <p class="account-links">
        <Link to="settings">{t('settings.title')}</Link>
      </p>
    </Card>
  );
}
