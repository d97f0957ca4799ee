import type { Privilege } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useCommand } from '../kit/data.tsx';
import { FormDialog } from '../kit/dialog.tsx';
import { Conflict, useDrafts } from '../kit/drafts.tsx';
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

export function PrivilegesDialog({ of, onClose, onDone }: DialogProps & { of: Listed }): VNode {
  const { call } = useServices();
  const roster = useCommand('administrators.list', {});
  const { email, privileges, version } = roster.value?.administrators.find(({ id }) => id === of.id) ?? of;
  const editing = useDrafts('administrators', 'Administrators')({ name: of.id, value: privileges, version });

  async function save(): Promise<void> {
    const change = { email, privileges: editing.value, version: editing.version };
    await call('administrators.setPrivileges', change).finally(roster.reload);
    editing.markSaved();
    onDone(`Changed the privileges of ${email}.`);
  }

  return (
    <FormDialog title={email} submit="Save" onSubmit={save} onCancel={editing.drop} onClose={onClose}>
      <PrivilegeChoice value={editing.value} onChange={editing.write} />
      <Conflict editing={editing}>
        Someone changed the privileges meanwhile to: {privileges.join(', ') || 'none'}.
      </Conflict>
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
