import { hasCode } from '@parlour/client-kit/has-code.ts';
import { QrCode } from '@parlour/client-kit/qr-code.tsx';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LogOutButton } from '../app/unsaved-work.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { TextField } from '../kit/fields.tsx';
import { Form } from '../kit/form.tsx';
import { useAdministrator, useServices } from '../kit/services.ts';
import { CodeField } from '../session/code-field.tsx';
import { Entrance } from '../session/entrance.tsx';
import type { OutputOf } from '../session/session.ts';
import { blameCurrentPassword, CurrentPasswordField } from './current-password.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import './factor.css';

interface SetUpProps {
  onSet(recoveryCodes: string[]): void;
  onCancel?(): void;
}

export function FactorSetUp(props: SetUpProps): VNode {
  const offer = useCommand('admin.newFactor', {});
  // A reconnection reads another secret, and the app may have scanned the first by then.
  const [first, setFirst] = useState(offer.value);
  if (offer.value && !first) setFirst(offer.value);
  if (first) return <SetUpForm {...first} {...props} />;
  return <Loaded data={offer}>{() => null}</Loaded>;
}

function SetUpForm({ secret, uri, onSet, onCancel }: OutputOf<'admin.newFactor'> & SetUpProps): VNode {
  const { call, session } = useServices();
  const { hasFactor } = useAdministrator();
  const [newCode, setNewCode] = useState('');
  const [currentPassword, setCurrentPassword] = useState('');
  const [code, setCode] = useState('');

  async function set(): Promise<void> {
    try {
      onSet((await call('admin.setFactor', { secret, newCode, currentPassword, code })).recoveryCodes);
    } catch (error) {
      if (!hasCode(error, 'invalid_input')) blameCurrentPassword(error);
      throw new Error('Those six digits do not match. Try the next, and check the time on the phone and the server.');
    } finally {
      // Also after a refusal, which may be because another tab has set one up.
      void session.identify();
    }
  }

  return (
    <Form submit="Turn on" onSubmit={set} onCancel={onCancel}>
      <p>
        Scan this with an authenticator app, or type the key into it. On this phone, <a href={uri}>open the app</a>.
      </p>
      <div class="factor-qr">
        <QrCode text={uri} label="QR code of the key" />
      </div>
      <pre class="factor-secret">
        {secret.replace(/.{4}(?=.)/g, (group, at) => `${group}${at === 12 ? '\n' : ' '}`)}
      </pre>
      <TextField
        label="Six digits from the app"
        inputMode="numeric"
        autocomplete="one-time-code"
        maxLength={64}
        required
        value={newCode}
        onChange={setNewCode}
      />
      <CurrentPasswordField value={currentPassword} onChange={setCurrentPassword} />
      {hasFactor && <CodeField label="Code of the old factor" value={code} onChange={setCode} />}
    </Form>
  );
}

/** Stands in for its children while the administrator lacks a second factor that is required. */
export function FactorRequired({ children }: { children: ComponentChildren }): ComponentChildren {
  const { hasFactor, factorRequired } = useAdministrator();
  const [codes, setCodes] = useState<string[] | null>(null);
  if (codes) {
    return (
      <Entrance title="Your recovery codes">
        <RecoveryCodes codes={codes} onDone={() => setCodes(null)} />
      </Entrance>
    );
  }
  if (hasFactor || !factorRequired) return children;
  return (
    <Entrance title="Set up a second factor">
      <p class="muted">Every administrator here must have one.</p>
      <FactorSetUp onSet={setCodes} />
      <div class="row">
        <LogOutButton />
      </div>
    </Entrance>
  );
}
