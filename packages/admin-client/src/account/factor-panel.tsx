import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../kit/dialog.tsx';
import { Form } from '../kit/form.tsx';
import { Badge } from '../kit/notices.tsx';
import { Panel } from '../kit/page.tsx';
import { useAdministrator, useServices } from '../kit/services.ts';
import { CodeField } from '../session/code-field.tsx';
import type { InputOf } from '../session/session.ts';
import { blameCurrentPassword, CurrentPasswordField } from './current-password.tsx';
import { FactorSetUp } from './factor-set-up.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';

type Proof = InputOf<'admin.removeFactor'>;

const fewCodes = 3;

export function FactorPanel(): VNode {
  const { call, notify } = useServices();
  const { hasFactor, recoveryCodesLeft, factorRequired } = useAdministrator();
  const [dialog, setDialog] = useState<VNode | null>(null);
  const close = (): void => setDialog(null);

  function showCodes(codes: string[]): void {
    // Escape does not close it, since the codes cannot be shown again.
    setDialog(
      <Dialog key="codes" title="Your recovery codes">
        <RecoveryCodes codes={codes} onDone={close} />
      </Dialog>,
    );
  }

  async function renew(proof: Proof): Promise<void> {
    showCodes((await call('admin.newRecoveryCodes', proof)).recoveryCodes);
  }

  async function remove(proof: Proof): Promise<void> {
    await call('admin.removeFactor', proof);
    close();
    notify('Your second factor is off.');
  }

  function opener(title: string, form: VNode): VNode {
    const open = (): void =>
      setDialog(
        <Dialog title={title} onClose={close}>
          {form}
        </Dialog>,
      );
    return (
      <button type="button" class={hasFactor ? 'button' : 'button primary'} onClick={open}>
        {title}
      </button>
    );
  }

  return (
    <Panel title="Second factor">
      {hasFactor ? (
        <p class="row">
          <Badge tone="good">On</Badge>
          <Badge tone={recoveryCodesLeft <= fewCodes ? 'warn' : 'plain'}>
            Recovery codes left: {recoveryCodesLeft}
          </Badge>
        </p>
      ) : (
        <p class="muted">With one, logging in takes a code from an app on your phone as well as your password.</p>
      )}
      <div class="row">
        {opener(
          hasFactor ? 'Move to another app' : 'Set up a second factor',
          <FactorSetUp onSet={showCodes} onCancel={close} />,
        )}
        {hasFactor &&
          opener('New recovery codes', <ProofForm submit="Replace the old codes" run={renew} onCancel={close} />)}
        {hasFactor &&
          !factorRequired &&
          opener('Turn off', <ProofForm submit="Use my password alone" run={remove} onCancel={close} />)}
      </div>
      {dialog}
    </Panel>
  );
}

interface ProofProps {
  readonly submit: string;
  run(proof: Proof): Promise<void>;
  onCancel(): void;
}

function ProofForm({ run, ...form }: ProofProps): VNode {
  const { session } = useServices();
  const [currentPassword, setCurrentPassword] = useState('');
  const [code, setCode] = useState('');
  const send = (): Promise<void> => run({ currentPassword, code }).catch(blameCurrentPassword).then(session.identify);
  return (
    <Form {...form} onSubmit={send}>
      <CurrentPasswordField value={currentPassword} onChange={setCurrentPassword} />
      <CodeField value={code} onChange={setCode} />
    </Form>
  );
}
