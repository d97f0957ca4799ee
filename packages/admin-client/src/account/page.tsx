import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PrivilegeBadges } from '../administrators/privileges.tsx';
import { Form } from '../kit/form.tsx';
import { Facts, PageHeader, Panel } from '../kit/page.tsx';
import { useAdministrator, useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';
import { NewPasswordField } from '../session/new-password-field.tsx';
import { blameCurrentPassword, CurrentPasswordField } from './current-password.tsx';
import { FactorPanel } from './factor-panel.tsx';

export function Page(): VNode {
  const { email, privileges, expiresAt } = useAdministrator();
  const facts = {
    'E-mail address': email,
    'This session ends': <Time at={expiresAt} />,
    Privileges: <PrivilegeBadges privileges={privileges} />,
  };
  return (
    <>
      <PageHeader title="My account" />
      <div class="columns">
        <Panel title="Access">
          <Facts facts={facts} />
        </Panel>
        <Panel title="Change my password">
          <PasswordForm />
        </Panel>
        <FactorPanel />
      </div>
    </>
  );
}

function PasswordForm(): VNode {
  const { call, notify } = useServices();
  const [currentPassword, setCurrentPassword] = useState('');
  const [password, setPassword] = useState('');

  async function change(): Promise<void> {
    await call('admin.changePassword', { currentPassword, password }).catch(blameCurrentPassword);
    setCurrentPassword('');
    setPassword('');
    notify('Your password is changed, and your other sessions have ended.');
  }

  return (
    <Form submit="Change password" onSubmit={change}>
      <CurrentPasswordField value={currentPassword} onChange={setCurrentPassword} />
      <NewPasswordField label="New password" value={password} onChange={setPassword} />
    </Form>
  );
}
