import type { VNode } from 'preact';
import { Loaded, useCommand } from '../kit/data.tsx';
import { Conflict, useDrafts } from '../kit/drafts.tsx';
import { TextArea } from '../kit/fields.tsx';
import { Form } from '../kit/form.tsx';
import { PageHeader } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import type { OutputOf } from '../session/session.ts';

const title = 'Word filter';

function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

function Lists({ stored, reload }: { stored: OutputOf<'words.get'>; reload(): void }): VNode {
  const { call, notify } = useServices();
  const value = { masked: stored.masked.join('\n'), allowed: stored.allowed.join('\n') };
  const editing = useDrafts('words', title)({ name: 'lists', value, version: stored.version });
  const { masked, allowed } = editing.value;

  async function save(): Promise<void> {
    const lists = { masked: linesOf(masked), allowed: linesOf(allowed), version: editing.version };
    await call('words.set', lists).finally(reload);
    editing.markSaved();
    notify('The lists were saved.');
  }

  return (
    <Form submit="Save" disabled={!editing.isUnsaved} onSubmit={save}>
      <div class="columns">
        <TextArea
          label="Also mask"
          hint="One word or phrase a line. Letter case and accents do not matter. With * at one end, the word may go on there."
          rows={14}
          value={masked}
          onChange={(masked) => editing.write({ masked, allowed })}
        />
        <TextArea
          label="Never mask"
          hint="For a name or a word that the filter takes for a rude one. Accents matter here."
          rows={14}
          value={allowed}
          onChange={(allowed) => editing.write({ masked, allowed })}
        />
      </div>
      <Conflict editing={editing}>Someone else has changed the lists meanwhile.</Conflict>
    </Form>
  );
}

export function Page(): VNode {
  const lists = useCommand('words.get', {});
  return (
    <>
      <PageHeader
        title={title}
        summary="It masks rude words in chat, and in a room’s names and written answers, unless the host turns it off. It knows English and some French."
      />
      <Loaded data={lists}>{(stored) => <Lists stored={stored} reload={lists.reload} />}</Loaded>
    </>
  );
}
