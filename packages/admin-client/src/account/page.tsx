import { hasCode } from '@parlour/client-kit/has-code.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PrivilegeBadges } from '../administrators/privileges.tsx';
import { TextField } from '../kit/fields.tsx';
import { Form } from '../kit/form.tsx';
import { Facts, PageHeader, Panel } from '../kit/page.tsx';
import { useAdministrator, useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';
import { NewPasswordField } from '../session/new-password-field.tsx';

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
      </div>
    </>
  );
}

function PasswordForm(): VNode {
  const { call, notify } = useServices();
  const [currentPassword, setCurrentPassword] = useState('');
  const [password, setPassword] = useState('');

  async function change(): Promise<void> {
    await call('admin.changePassword', { currentPassword, password }).catch((error: unknown) => {
      throw hasCode(error, 'bad_credentials') ? new Error('That is not your current password.') : error;
    });
    setCurrentPassword('');
    setPassword('');
    notify('Your password is changed, and your other sessions have ended.');
  }

  return (
    <Form submit="Change password" onSubmit={change}>
      <TextField
        label="Current password"
        type="password"
        autocomplete="current-password"
        required
        value={currentPassword}
        onChange={setCurrentPassword}
      />
      <NewPasswordField label="New password" value={password} onChange={setPassword} />
    </Form>
  );
}
