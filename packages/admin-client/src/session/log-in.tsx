import { hasCode } from '@parlour/client-kit/has-code.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../kit/dialog.tsx';
import { TextField } from '../kit/fields.tsx';
import { Form } from '../kit/form.tsx';
import { useServices } from '../kit/services.ts';
import { CodeField } from './code-field.tsx';
import { Entrance } from './entrance.tsx';

function LogInForm({ knownEmail = '' }: { knownEmail?: string }): VNode {
  const { call, session } = useServices();
  const [email, setEmail] = useState(knownEmail);
  const [password, setPassword] = useState('');
  /** Undefined until the server has asked for one. */
  const [code, setCode] = useState<string>();

  async function logIn(): Promise<void> {
    try {
      await call('admin.login', { email, password, code });
    } catch (error) {
      if (hasCode(error, 'code_required') && code === undefined) return setCode('');
      throw error;
    }
    await session.identify();
    if (session.login.value.state !== 'signed_in') {
      throw new Error('The password is right, but the session did not start. Allow cookies for this site, then retry.');
    }
  }

  return (
    <Form submit="Log in" onSubmit={logIn}>
      <TextField
        label="E-mail address"
        inputMode="email"
        autocomplete="username"
        required
        value={email}
        onChange={setEmail}
      />
      <TextField
        label="Password"
        type="password"
        autocomplete="current-password"
        required
        value={password}
        onChange={setPassword}
      />
      {code !== undefined && <CodeField focused value={code} onChange={setCode} />}
    </Form>
  );
}

export function LogInPage(): VNode {
  return (
    <Entrance title="Log in">
      <LogInForm />
      <p class="hint">
        No password, or lost it? Ask an owner, or run <code>parlour admin EMAIL</code> on the server. For a lost second
        factor, add <code>--reset-factor</code>.
      </p>
    </Entrance>
  );
}

export function LogInAgain({ email }: { email: string }): VNode {
  return (
    <Dialog title="Your session has ended">
      <p class="muted">Log in again to carry on. What you were editing is still here.</p>
      <LogInForm knownEmail={email} />
    </Dialog>
  );
}
