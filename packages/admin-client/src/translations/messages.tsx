import { download } from '@parlour/client-kit/download.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { SelectField } from '../kit/fields.tsx';
import { FilterBar, Pager, SearchField, useFilters } from '../kit/filters.tsx';
import { PageHeader } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { ImportButton } from './import-button.tsx';
import { type Language, type Message, MessageRow } from './message-row.tsx';

const pageSize = 50;

const views: Readonly<Record<string, (message: Message) => boolean>> = {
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
            <ImportButton language={list.value.language} onImported={list.reload} />
          </>
        )}
      </PageHeader>
      <Loaded data={list}>{(value) => <MessageList {...value} onSaved={list.reload} />}</Loaded>
    </>
  );
}

interface ListProps {
  readonly language: Language;
  readonly messages: readonly Message[];
  onSaved(): void;
}

function MessageList({ language, messages, onSaved }: ListProps): VNode {
  const [filters, setFilters] = useFilters('text', 'show');
  const wanted = fold(filters.text ?? '');
  const found = messages
    .filter(views[filters.show ?? ''] ?? Boolean)
    .filter(({ key, english, text }) => fold(`${key}\n${english}\n${text ?? ''}`).includes(wanted));
  const rest = found.filter(({ key }) => key > (filters.after ?? '')).sort((a, b) => (a.key < b.key ? -1 : 1));
  const page = rest.slice(0, pageSize);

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
            <MessageRow key={message.key} language={language} message={message} onSaved={onSaved} />
          ))}
        </ul>
      )}
      <Pager next={rest.length > pageSize ? page.at(-1)?.key : null} />
    </>
  );
}
