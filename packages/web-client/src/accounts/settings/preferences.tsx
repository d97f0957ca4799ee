import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useServices } from '../../app/services.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Account } from '../../session/session.ts';
import { Choice } from '../../ui/choice.tsx';
import { ErrorLine } from '../../ui/notices.tsx';
import { Section } from './section.tsx';

type Change = Partial<Account['preferences']>;

/** Each change shows at once, and is saved in its turn. */
export function Preferences({ account }: { account: Account }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const [unsaved, setUnsaved] = useState<readonly Change[]>([]);
  const [error, setError] = useState<unknown>(null);
  const saving = useRef(Promise.resolve());
  const shown: Account['preferences'] = Object.assign({}, account.preferences, ...unsaved);

  function save(change: Change): void {
    setError(null);
    setUnsaved((changes) => [...changes, change]);
    saving.current = saving.current.then(async () => {
      await request(session.player, 'account.setPreferences', change).then(session.refreshAccount, setError);
      setUnsaved((changes) => changes.slice(1));
    });
  }

  const toggle = (name: 'sound' | 'turnMail', label: string): VNode => (
    <label class="settings-toggle">
      <input type="checkbox" checked={shown[name]} onChange={() => save({ [name]: !shown[name] })} />
      {label}
    </label>
  );

  return (
    <Section title={t('settings.preferences')}>
      <Choice<Account['preferences']['theme']>
        legend={t('settings.theme')}
        options={[
          { value: 'system', label: t('settings.themeSystem') },
          { value: 'light', label: t('settings.themeLight') },
          { value: 'dark', label: t('settings.themeDark') },
        ]}
        value={shown.theme}
        onChange={(theme) => save({ theme })}
      />
      {toggle('sound', t('settings.sound'))}
      {account.email && toggle('turnMail', t('settings.turnMail'))}
      <ErrorLine error={error} />
    </Section>
  );
}
