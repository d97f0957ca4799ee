import { download } from '@parlour/client-kit/download.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../../app/services.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import { Form } from '../form.tsx';
import { type Methods, ProvenForm, returnedTo } from './proof.tsx';
import { Section } from './section.tsx';

export function PersonalData({ methods, onErased }: { methods: Methods; onErased: () => void }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const [erasing, setErasing] = useState(returnedTo('erase'));

  async function save(): Promise<void> {
    const data = await request(session.player, 'account.export', {});
    download('parlour-data.json', JSON.stringify(data, null, 2), 'application/json');
  }

  async function erase({ currentPassword }: { currentPassword?: string }): Promise<void> {
    await request(session.player, 'account.erase', { password: currentPassword });
    onErased();
    await session.identify();
  }

  return (
    <Section title={t('data.title')}>
      <p class="muted">{t('data.lead')}</p>
      <Form fields={{}} action={t('data.download')} tone="plain" submit={save} />
      <button type="button" class="button" aria-expanded={erasing} onClick={() => setErasing(!erasing)}>
        {t('erase.open')}
      </button>
      {erasing && (
        <>
          <p>{t('erase.warning')}</p>
          <ProvenForm
            id="erase"
            methods={methods}
            fields={{ currentPassword: { label: t('account.currentPassword') } }}
            action={t('erase.action')}
            tone="danger"
            submit={erase}
          />
        </>
      )}
    </Section>
  );
}
