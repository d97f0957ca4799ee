import type { SiteStatus } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '../kit/action-button.tsx';
import { Conflict, useDrafts } from '../kit/drafts.tsx';
import { SelectField, TextArea } from '../kit/fields.tsx';
import { Form } from '../kit/form.tsx';
import { formatDuration } from '../kit/formats.ts';
import { Panel } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';

const spans = [5, 15, 60, 360, 1440, 10_080, 43_200].map(
  (minutes) => [String(minutes), formatDuration(minutes * 60_000)] as const,
);

type NoticeProps = Pick<SiteStatus, 'notice'> & { readonly version: number; onChange(): void };

export function Notice({ notice, version, onChange }: NoticeProps): VNode {
  const { call, notify } = useServices();
  const editing = useDrafts('operations', 'Operations')({ name: 'notice', value: '', version });
  const text = editing.value;
  const [minutes, setMinutes] = useState('60');

  async function post(): Promise<void> {
    await call('notice.post', { text, minutes: Number(minutes), version: editing.version }).finally(onChange);
    editing.markSaved();
    notify('The notice is up.');
  }

  return (
    <Panel
      title="Notice to all players"
      actions={
        notice && (
          <ActionButton run={() => call('notice.clear', { version }).finally(onChange)}>Take it down</ActionButton>
        )
      }
    >
      {notice && (
        <div class="callout good">
          <p dir="auto">{notice.text}</p>
          <p class="hint">
            On show until <Time at={notice.until} />
          </p>
        </div>
      )}
      <Form submit={notice ? 'Replace the notice' : 'Post the notice'} disabled={text.trim() === ''} onSubmit={post}>
        <TextArea label="Text" rows={3} maxLength={500} dir="auto" value={text} onChange={editing.write} />
        <SelectField label="Show it for" options={spans} value={minutes} onChange={setMinutes} />
        <Conflict editing={editing}>
          {notice ? 'The notice above was posted meanwhile.' : 'The notice was taken down meanwhile.'}
        </Conflict>
      </Form>
    </Panel>
  );
}
