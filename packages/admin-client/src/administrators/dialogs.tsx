import type { Privilege } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../kit/dialog.tsx';
import { TextField } from '../kit/fields.tsx';
import { useServices } from '../kit/services.ts';
import { NewPasswordField } from '../session/new-password-field.tsx';
import type { OutputOf } from '../session/session.ts';
import { PrivilegeChoice } from './privileges.tsx';

export type Listed = OutputOf<'administrators.list'>['administrators'][number];

interface DialogProps {
  onClose(): void;
  /** Takes a sentence that says what was done. */
  onDone(done: string): void;
}

export function AddDialog({ onClose, onDone }: DialogProps): VNode {
  const { call } = useServices();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [privileges, setPrivileges] = useState<Privilege[]>([]);

  async function add(): Promise<void> {
    await call('administrators.add', { email, password, privileges });
    onDone(`Added ${email}. Tell them their password.`);
  }

  return (
    <FormDialog title="Add an administrator" submit="Add" onSubmit={add} onClose={onClose}>
      <TextField
        label="E-mail address"
        inputMode="email"
        autocomplete="off"
        required
        value={email}
        onChange={setEmail}
      />
      <NewPasswordField label="First password" value={password} onChange={setPassword} />
      <PrivilegeChoice value={privileges} onChange={setPrivileges} />
    </FormDialog>
  );
}

export function PrivilegesDialog({
  of: { email, privileges: held },
  onClose,
  onDone,
}: DialogProps & { of: Listed }): VNode {
  const { call } = useServices();
  const [privileges, setPrivileges] = useState(held);

  async function save(): Promise<void> {
    await call('administrators.setPrivileges', { email, privileges });
    onDone(`Changed the privileges of ${email}.`);
  }

  return (
    <FormDialog title={email} submit="Save" onSubmit={save} onClose={onClose}>
      <PrivilegeChoice value={privileges} onChange={setPrivileges} />
    </FormDialog>
  );
}

export function PasswordDialog({ of: { email }, onClose, onDone }: DialogProps & { of: Listed }): VNode {
  const { call } = useServices();
  const [password, setPassword] = useState('');

  async function reset(): Promise<void> {
    await call('administrators.resetPassword', { email, password });
    onDone(`Reset the password of ${email}.`);
  }

  return (
    <FormDialog title="Reset a password" submit="Reset" onSubmit={reset} onClose={onClose}>
      <p class="muted">This ends every session of {email}.</p>
      <NewPasswordField label="New password" value={password} onChange={setPassword} />
    </FormDialog>
  );
}
