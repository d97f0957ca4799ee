import type { SiteStatus } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '../kit/action-button.tsx';
import { TextArea } from '../kit/fields.tsx';
import { Badge } from '../kit/notices.tsx';
import { Panel } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';

const question = { title: 'Start maintenance?', text: 'Nobody can play until you end it. Every clock is paused.' };

export function Maintenance({ maintenance, onChange }: Pick<SiteStatus, 'maintenance'> & { onChange(): void }): VNode {
  const { call, notify } = useServices();
  const [typed, setTyped] = useState<string | null>(null);
  const message = typed ?? maintenance?.message ?? '';

  async function start(): Promise<void> {
    await call('maintenance.start', { message });
    setTyped(null);
    notify(maintenance ? 'The message was changed.' : 'Maintenance has begun.');
    onChange();
  }

  async function end(): Promise<void> {
    await call('maintenance.end', {});
    notify('Play goes on.');
    onChange();
  }

  return (
    <Panel title="Maintenance" actions={maintenance ? <Badge tone="warn">On</Badge> : <Badge>Off</Badge>}>
      {maintenance ? (
        <p class="callout warn">
          Play has been stopped since <Time at={maintenance.since} />.
        </p>
      ) : (
        <p class="muted">Stops play and pauses every clock, so that nobody loses on time.</p>
      )}
      <TextArea label="Message to players" rows={3} maxLength={500} dir="auto" value={message} onChange={setTyped} />
      {maintenance ? (
        <div key="on" class="row">
          <ActionButton look="primary" run={end}>
            End maintenance
          </ActionButton>
          <ActionButton run={start} disabled={message === maintenance.message}>
            Change the message
          </ActionButton>
        </div>
      ) : (
        <div key="off" class="row">
          <ActionButton look="danger" run={start} confirm={question}>
            Start maintenance
          </ActionButton>
        </div>
      )}
    </Panel>
  );
}
