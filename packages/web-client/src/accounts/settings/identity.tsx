import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useServices } from '../../app/services.ts';
import { PageError } from '../../i18n/describe-error.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Account } from '../../session/session.ts';
import { Form } from '../form.tsx';
import { Section } from './section.tsx';

export function NameSection({ account }: { account: Account }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();

  async function rename({ name }: { name: string }): Promise<string> {
    await request(session.player, 'account.rename', { name });
    await session.refreshAccount();
    return t('settings.saved');
  }

  return (
    <Section title={t('settings.name')}>
      <Form
        fields={{ name: { label: t('name.label'), initial: account.name } }}
        action={t('settings.rename')}
        tone="plain"
        submit={rename}
      />
    </Section>
  );
}

export function EmailSection({ account }: { account: Account }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();

  async function change({ email, currentPassword }: { email: string; currentPassword: string }): Promise<string> {
    if (email.trim().toLowerCase() === account.email) throw new PageError('account.sameEmail');
    const reply = await request(session.player, 'account.changeEmail', { email, password: currentPassword });
    await session.refreshAccount();
    return t(reply.awaitsConfirmation ? 'account.checkMail' : 'settings.saved');
  }

  return (
    <Section title={t('account.email')}>
      {account.pendingEmail && <p>{t('settings.pending', { email: account.pendingEmail })}</p>}
      <Form
        fields={{
          email: { label: t('settings.newEmail'), autocomplete: 'email' },
          currentPassword: { label: t('account.currentPassword') },
        }}
        action={t('settings.changeEmail')}
        tone="plain"
        submit={change}
      />
    </Section>
  );
}

export function PasswordSection(): VNode {
  const { t } = useTranslation();
  const { session } = useServices();

  async function change(passwords: { currentPassword: string; password: string }): Promise<string> {
    await request(session.player, 'account.changePassword', passwords);
    await session.refreshAccount();
    return t('settings.passwordChanged');
  }

  return (
    <Section title={t('account.password')}>
      <Form
        fields={{
          currentPassword: { label: t('account.currentPassword') },
          password: { label: t('account.newPassword'), hint: t('account.passwordHint') },
        }}
        action={t('settings.changePassword')}
        tone="plain"
        submit={change}
      />
    </Section>
  );
}
