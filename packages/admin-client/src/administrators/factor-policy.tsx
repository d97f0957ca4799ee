import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Panel } from '../kit/page.tsx';
import { useAdministrator, useServices } from '../kit/services.ts';

const wordings = {
  required: {
    now: 'Every administrator must have one. Whoever has none can do nothing but set it up.',
    button: 'Make it optional',
    confirm: { title: 'Make it optional?', text: 'A password alone will do again for whoever has no second factor.' },
    done: 'A second factor is now optional.',
  },
  optional: {
    now: 'Each administrator chooses whether to have one.',
    button: 'Require it of all',
    confirm: {
      title: 'Require a second factor?',
      text: 'From now on, whoever has none can do nothing but set it up. That holds for programs that log in, too.',
    },
    done: 'A second factor is now required.',
  },
};

export function FactorPolicy({ onDone }: { onDone(done: string): void }): VNode {
  const { call } = useServices();
  const { hasFactor, factorRequired } = useAdministrator();
  const { now, button, confirm, done } = wordings[factorRequired ? 'required' : 'optional'];
  const change = (): Promise<void> =>
    call('administrators.requireFactor', { required: !factorRequired }).then(() => onDone(done));
  return (
    <Panel title="Second factor">
      <p class="muted">{now}</p>
      {hasFactor ? (
        <div class="row">
          <ActionButton key={button} confirm={confirm} run={change}>
            {button}
          </ActionButton>
        </div>
      ) : (
        <p>
          To require it of all, first <Link to="account">set up your own</Link>.
        </p>
      )}
    </Panel>
  );
}
