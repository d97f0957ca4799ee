import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../kit/fields.tsx';
import { Form } from '../kit/form.tsx';
import { useServices } from '../kit/services.ts';
import { Entrance } from './entrance.tsx';
import { NewPasswordField } from './new-password-field.tsx';

/** Where the one-time link leads. Its token is in the fragment, which browsers send to no server or proxy. */
export function SetUpPage(): VNode {
  const { call, session, router } = useServices();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');

  async function setUp(): Promise<void> {
    await call('admin.setUp', { token: location.hash.slice(1), email, password });
    await session.identify();
    router.replace('');
  }

  return (
    <Entrance title="Set up Parlour">
      <p class="muted">Create the first administrator, who has every privilege.</p>
      <Form submit="Create administrator" onSubmit={setUp}>
        <TextField
          label="E-mail address"
          inputMode="email"
          autocomplete="username"
          required
          value={email}
          onChange={setEmail}
        />
        <NewPasswordField label="Password" value={password} onChange={setPassword} />
      </Form>
      <p class="hint">
        Each start prints a new link until there is an administrator. After that, <a href={router.href('')}>log in</a>.
      </p>
    </Entrance>
  );
}
