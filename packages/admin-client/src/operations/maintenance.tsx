import type { SiteStatus } from '@parlour/protocol';
import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Conflict, useDrafts } from '../kit/drafts.tsx';
import { TextArea } from '../kit/fields.tsx';
import { Badge } from '../kit/notices.tsx';
import { Panel } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';

const question = { title: 'Start maintenance?', text: 'Nobody can play until you end it. Every clock is paused.' };

type MaintenanceProps = Pick<SiteStatus, 'maintenance'> & { readonly version: number; onChange(): void };

export function Maintenance({ maintenance, version, onChange }: MaintenanceProps): VNode {
  const { call, notify } = useServices();
  const editing = useDrafts(
    'operations',
    'Operations',
  )({ name: 'maintenance', value: maintenance?.message ?? '', version });
  const message = editing.value;

  async function start(): Promise<void> {
    await call('maintenance.start', { message, version: editing.version }).finally(onChange);
    editing.markSaved();
    notify(maintenance ? 'The message was changed.' : 'Maintenance has begun.');
  }

  async function end(): Promise<void> {
    await call('maintenance.end', { version }).finally(onChange);
    editing.drop();
    notify('Play goes on.');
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
      <TextArea
        label="Message to players"
        rows={3}
        maxLength={500}
        dir="auto"
        value={message}
        onChange={editing.write}
      />
      <Conflict editing={editing}>
        {maintenance ? (
          <>
            Someone set the message meanwhile to: <bdi>{maintenance.message || 'nothing'}</bdi>
          </>
        ) : (
          'Someone ended maintenance meanwhile.'
        )}
      </Conflict>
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
