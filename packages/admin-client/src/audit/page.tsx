import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Loaded, useCommand } from '../kit/data.tsx';
import { SelectField, TextField } from '../kit/fields.tsx';
import { FilterBar, Pager, SearchField, useFilters } from '../kit/filters.tsx';
import { parseTime } from '../kit/formats.ts';
import { Badge } from '../kit/notices.tsx';
import { PageHeader } from '../kit/page.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';
import { type Names, Sentence } from './sentence.tsx';

type Entry = OutputOf<'audit.list'>['entries'][number];

function columnsFor(names: Names): Column<Entry>[] {
  return [
    { title: 'When', cell: ({ at }) => <Time at={at} /> },
    { title: 'Who', cell: ({ actor }) => <Link to={`audit?${new URLSearchParams({ actor })}`}>{actor}</Link> },
    { title: 'What', kind: 'wide', cell: (entry) => <Sentence entry={entry} names={names} /> },
    { title: 'Outcome', cell: ({ outcome }) => <Outcome outcome={outcome} /> },
    { title: 'Command', cell: ({ command }) => <code>{command}</code> },
    { title: 'From', cell: ({ address }) => <span class="muted">{address ?? 'the server'}</span> },
  ];
}

export function Page(): VNode {
  const [filters, setFilters] = useFilters('actor', 'command', 'about', 'outcome', 'from', 'to');
  const { actor, command, about, outcome, from, to, after } = filters;
  const log = useCommand('audit.list', {
    actor,
    command,
    about,
    after,
    failed: outcome === 'failed',
    from: parseTime(from),
    to: parseTime(to),
  });
  const roster = useCommand('administrators.list', {});
  // Kept while the next page loads, so that the list does not empty under the pointer.
  const commands = useRef<readonly string[]>([]);
  commands.current = log.value?.commands ?? commands.current;
  const actors = [
    ...(roster.value?.administrators.map(({ email }) => email) ?? []),
    'stranger',
    'terminal',
    'settings',
  ];

  return (
    <>
      <PageHeader
        title="Audit log"
        summary="Every change and log-in, newest first. Click a name to see only what they did."
      />
      <FilterBar>
        <SearchField
          label="About"
          placeholder="Player, match or constant"
          value={about}
          onChange={(about) => setFilters({ about })}
        />
        <SelectField
          label="Who"
          any="Anyone"
          options={including(actors, actor)}
          value={actor}
          onChange={(actor) => setFilters({ actor })}
        />
        <SelectField
          label="Command"
          any="Any"
          options={including(commands.current, command)}
          value={command}
          onChange={(command) => setFilters({ command })}
        />
        <SelectField
          label="Outcome"
          any="Any"
          options={[['failed', 'Refused or failed']]}
          value={outcome}
          onChange={(outcome) => setFilters({ outcome })}
        />
        <TextField label="Since" type="datetime-local" value={from} onChange={(from) => setFilters({ from })} />
        <TextField label="Until" type="datetime-local" value={to} onChange={(to) => setFilters({ to })} />
      </FilterBar>
      <Loaded data={log}>
        {({ entries, names, next }) => (
          <>
            <Table
              label="Audit log"
              columns={columnsFor(names)}
              rows={entries}
              rowKey={({ id }) => id}
              empty="Nothing fits. Widen the filters."
            />
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}

/** The log outlives administrators and commands, so the address may name one that is no longer listed. */
function including(options: readonly string[], chosen: string | undefined): readonly string[] {
  return chosen && !options.includes(chosen) ? [...options, chosen] : options;
}

function Outcome({ outcome }: Pick<Entry, 'outcome'>): VNode {
  if (outcome === null) return <Badge tone="warn">unknown</Badge>;
  return <Badge tone={outcome === 'ok' ? 'good' : 'bad'}>{outcome}</Badge>;
}
