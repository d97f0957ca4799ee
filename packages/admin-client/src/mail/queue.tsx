import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { SelectField } from '../kit/fields.tsx';
import { FilterBar, Pager, SearchField, useFilters } from '../kit/filters.tsx';
import { formatNumber } from '../kit/formats.ts';
import { Badge } from '../kit/notices.tsx';
import { Facts, Panel } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';

type Letter = OutputOf<'mail.list'>['letters'][number];
type Retry = (id?: string) => Promise<void>;

const live = { refreshMs: 3000 };
const statuses = [
  ['queued', 'Queued'],
  ['sent', 'Sent'],
  ['failed', 'Failed'],
] as const;

export function Queue(): VNode {
  const { call, notify } = useServices();
  const [filters, setFilters] = useFilters('status', 'recipient');
  const status = statuses.find(([name]) => name === filters.status)?.[0];
  const overview = useCommand('mail.status', {}, live);
  const page = useCommand('mail.list', { ...filters, status }, live);

  async function retry(id?: string): Promise<void> {
    const { retried } = await call('mail.retry', { id });
    notify(`Trying ${retried === 1 ? 'one mail' : `${formatNumber(retried)} mails`} again.`);
    overview.reload();
    page.reload();
  }

  return (
    <>
      <Loaded data={overview}>{(value) => <Delivery overview={value} retry={retry} />}</Loaded>
      <FilterBar>
        <SearchField
          label="Recipient"
          placeholder="A whole address"
          value={filters.recipient}
          onChange={(recipient) => setFilters({ recipient })}
        />
        <SelectField
          label="Status"
          any="All"
          options={statuses}
          value={status}
          onChange={(chosen) => setFilters({ status: chosen })}
        />
      </FilterBar>
      <Loaded data={page}>
        {({ letters, next }) => (
          <>
            <Table
              label="Mail"
              rows={letters}
              rowKey={({ id }) => id}
              columns={columnsOf(retry)}
              empty={status || filters.recipient ? 'No mail fits. Widen the filters.' : 'No mail yet. Send a test.'}
            />
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Delivery({ overview, retry }: { overview: OutputOf<'mail.status'>; retry: Retry }): VNode {
  const { hasSmtp, destination, from, queued, retrying, oldestQueuedAt } = overview;
  return (
    <Panel title="Delivery" actions={retrying > 0 && <ActionButton run={() => retry()}>Retry all now</ActionButton>}>
      {!hasSmtp && (
        <p class="callout warn">
          Mail is written to files and reaches nobody. Set <code>SMTP_URL</code> to send it.
        </p>
      )}
      <Facts
        facts={{
          [hasSmtp ? 'Server' : 'Folder']: destination,
          From: from,
          Queued: formatNumber(queued),
          Retrying: formatNumber(retrying),
          'Oldest queued': <Time at={oldestQueuedAt} relative />,
        }}
      />
    </Panel>
  );
}

function columnsOf(retry: Retry): Column<Letter>[] {
  return [
    { title: 'Queued', cell: ({ queuedAt }) => <Time at={queuedAt} /> },
    { title: 'Status', cell: (letter) => <Status {...letter} /> },
    { title: 'Recipient', cell: ({ recipient }) => recipient },
    { title: 'Template', cell: ({ template, language }) => `${template} (${language})` },
    { title: 'Attempts', kind: 'number', cell: ({ attempts }) => attempts },
    { title: 'Last error', kind: 'wide', cell: ({ lastError }) => lastError },
    { title: 'Next attempt', cell: ({ claimed, dueAt }) => <Time at={claimed ? null : dueAt} relative /> },
    {
      title: 'Actions',
      kind: 'actions',
      cell: ({ id, recipient, status, claimed, lastError }) =>
        status === 'queued' &&
        lastError !== null && (
          <ActionButton run={() => retry(id)} label={`Retry the mail to ${recipient}`} disabled={claimed}>
            Retry
          </ActionButton>
        ),
    },
  ];
}

function Status({ status, claimed, lastError }: Letter): VNode {
  if (status === 'sent') return <Badge tone="good">Sent</Badge>;
  if (status === 'failed') return <Badge tone="bad">Failed</Badge>;
  if (claimed) return <Badge>Sending</Badge>;
  return lastError === null ? <Badge>Queued</Badge> : <Badge tone="warn">Retrying</Badge>;
}
