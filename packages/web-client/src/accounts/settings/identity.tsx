import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useServices } from '../../app/services.ts';
import { PageError } from '../../i18n/describe-error.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Account } from '../../session/session.ts';
import { mailProblems } from '../explain.ts';
import { Form } from '../form.tsx';
import { depart } from '../oidc/trips.ts';
import { type Methods, ProvenForm } from './proof.tsx';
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

export function EmailSection({ account, methods }: { account: Account; methods: Methods }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const { pendingEmail, pendingMailProblem: problem } = account;

  async function change({ email, currentPassword }: { email: string; currentPassword?: string }): Promise<string> {
    if (email.trim().toLowerCase() === account.email) throw new PageError('account.sameEmail');
    const reply = await request(session.player, 'account.changeEmail', { email, password: currentPassword });
    await session.refreshAccount();
    // The line above the form follows the mail, which may yet be refused.
    return reply.awaitsConfirmation ? '' : t('settings.saved');
  }

  return (
    <Section title={t('account.email')}>
      {pendingEmail && (
        <p role="status">{t(problem ? mailProblems[problem].text : 'settings.pending', { email: pendingEmail })}</p>
      )}
      <ProvenForm<'email'>
        id="email"
        methods={methods}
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

export function PasswordSection({ methods }: { methods: Methods }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();

  async function change(passwords: { currentPassword?: string; password: string }): Promise<string> {
    await request(session.player, 'account.changePassword', passwords);
    await session.refreshAccount();
    return t('settings.passwordChanged');
  }

  return (
    <Section title={t('account.password')}>
      <ProvenForm<'password'>
        id="password"
        methods={methods}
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

/** For an account that has a password, with which it links or unlinks. */
export function ProviderSection({ provider, linked }: { provider: string; linked: boolean }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();

  async function change({ currentPassword: password }: { currentPassword: string }): Promise<void> {
    if (!linked) return depart(await request(session.player, 'account.link', { password }), 'settings');
    await request(session.player, 'account.unlink', { password });
    await session.refreshAccount();
  }

  return (
    <Section title={t('oidc.signIn', { provider })}>
      <Form
        fields={{ currentPassword: { label: t('account.currentPassword') } }}
        action={t(linked ? 'oidc.unlink' : 'oidc.link')}
        tone="plain"
        submit={change}
      />
    </Section>
  );
}
