import { download } from '@parlour/client-kit/download.ts';
import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { type Editing, SaveBar, useDrafts } from '../kit/drafts.tsx';
import { SelectField } from '../kit/fields.tsx';
import { FilterBar, Pager, SearchField, useFilters } from '../kit/filters.tsx';
import { PageHeader } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { ImportButton } from './import-button.tsx';
import { LastImport } from './last-import.tsx';
import { type Language, type Message, MessageRow, storedText } from './message-row.tsx';

const pageSize = 50;

const views: Readonly<Record<string, (message: Message, editing: Editing<string>) => boolean>> = {
  unsaved: (_, { isUnsaved }) => isUnsaved,
  conflicts: (_, { isStale }) => isStale,
  missing: ({ text }) => text === null,
  edited: ({ edit }) => edit !== null,
  outdated: ({ edit }) => Boolean(edit?.problem),
};

/** Searching ignores case, accents, and the kind of space or apostrophe. */
function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

export function Messages({ code }: { code: string }): VNode {
  const { call } = useServices();
  const list = useCommand('translation.list', { language: code });

  async function save(format: 'csv' | 'json'): Promise<void> {
    const { name, text } = await call('translation.export', { language: code, format });
    download(name, text, format === 'csv' ? 'text/csv' : 'application/json');
  }

  return (
    <>
      <PageHeader title={list.value?.language.name ?? code} summary={<Link to="translations">All languages</Link>}>
        {list.value && (
          <>
            <ActionButton run={() => save('csv')}>Export CSV</ActionButton>
            <ActionButton run={() => save('json')}>Export JSON</ActionButton>
            <ImportButton language={list.value.language} onChange={list.reload} />
          </>
        )}
      </PageHeader>
      <Loaded data={list}>
        {({ language, messages, imports: [latest] }) => (
          <>
            {latest && <LastImport key={latest.id} latest={latest} onChange={list.reload} />}
            <MessageList language={language} messages={messages} onChange={list.reload} />
          </>
        )}
      </Loaded>
    </>
  );
}

interface ListProps {
  readonly language: Language;
  readonly messages: readonly Message[];
  onChange(): void;
}

function MessageList({ language, messages, onChange }: ListProps): VNode {
  const { call, notify } = useServices();
  const drafts = useDrafts(`translations/${language.code}?show=unsaved`, language.name);
  const editingOf = (message: Message): Editing<string> =>
    drafts({ name: message.key, value: storedText(message), version: message.version });
  const unsaved = messages
    .map((message) => ({ key: message.key, ...editingOf(message) }))
    .filter(({ isUnsaved }) => isUnsaved);
  const [filters, setFilters] = useFilters('text', 'show');
  const wanted = fold(filters.text ?? '');
  const found = messages
    .filter((message) => views[filters.show ?? '']?.(message, editingOf(message)) ?? true)
    .filter(({ key, english, text }) => fold(`${key}\n${english}\n${text ?? ''}`).includes(wanted));
  const rest = found.filter(({ key }) => key > (filters.after ?? '')).sort((a, b) => (a.key < b.key ? -1 : 1));
  const page = rest.slice(0, pageSize);

  async function saveAll(): Promise<void> {
    const edits = unsaved.map(({ key, value, version }) => ({ key, text: value, version }));
    try {
      await call('translation.change', { language: language.code, edits });
    } catch (error) {
      // What stands in the way may be on another page.
      setFilters({ text: undefined, show: hasCode(error, 'changed_meanwhile') ? 'conflicts' : 'unsaved' });
      throw error;
    } finally {
      onChange();
    }
    for (const { markSaved } of unsaved) markSaved();
    if (filters.show === 'unsaved' || filters.show === 'conflicts') setFilters({ show: undefined });
    notify(`Saved ${edits.length} ${edits.length === 1 ? 'message' : 'messages'}`);
  }

  return (
    <>
      <FilterBar>
        <SearchField label="Search" value={filters.text} onChange={(text) => setFilters({ text })} />
        <SelectField
          label="Show"
          any="All messages"
          options={[
            ['missing', 'Missing'],
            ['edited', 'Edited'],
            ['outdated', 'Outdated'],
            ['unsaved', 'Unsaved'],
            ['conflicts', 'In conflict'],
          ]}
          value={filters.show}
          onChange={(show) => setFilters({ show })}
        />
      </FilterBar>
      <p class="muted" role="status">
        {found.length} of {messages.length} messages. Keep each <code>{'{placeholder}'}</code> as it is in the English.
      </p>
      {page.length === 0 ? (
        <p class="empty">No message fits. Widen the search, or show all messages.</p>
      ) : (
        <ul class="messages panel" aria-label="Messages">
          {page.map((message) => (
            <MessageRow
              key={message.key}
              language={language}
              message={message}
              editing={editingOf(message)}
              onChange={onChange}
            />
          ))}
        </ul>
      )}
      <Pager next={rest.length > pageSize ? page.at(-1)?.key : null} />
      <SaveBar unsaved={unsaved}>
        <ActionButton look="primary" run={saveAll}>
          Save all
        </ActionButton>
      </SaveBar>
    </>
  );
}
