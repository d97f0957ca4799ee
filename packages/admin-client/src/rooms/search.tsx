import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { Loaded, useCommand } from '../kit/data.tsx';
import { SelectField } from '../kit/fields.tsx';
import { FilterBar, Pager, SearchField, useFilters } from '../kit/filters.tsx';
import { PageHeader } from '../kit/page.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { InputOf, OutputOf } from '../session/session.ts';
import { Person, Status } from './labels.tsx';

type Row = OutputOf<'rooms.search'>['rooms'][number];

const statusOptions = [
  ['open', 'Open'],
  ['closed', 'Closed'],
] as const;

const columns: Column<Row>[] = [
  {
    title: 'Code',
    cell: ({ id, code }) => (
      <Link to={`rooms/${id}`}>
        <code>{code}</code>
      </Link>
    ),
  },
  { title: 'Name', kind: 'wide', cell: ({ name }) => <bdi>{name || '–'}</bdi> },
  { title: 'Status', cell: Status },
  { title: 'Host', cell: ({ host }) => <Person player={host} /> },
  { title: 'People', kind: 'number', cell: ({ people }) => people },
  { title: 'Opened', cell: ({ createdAt }) => <Time at={createdAt} /> },
];

export function Search(): VNode {
  const [filters, setFilters] = useFilters('text', 'status', 'playerId');
  const found = useCommand('rooms.search', filters as InputOf<'rooms.search'>, { refreshMs: 10_000 });
  return (
    <>
      <PageHeader title="Rooms" summary="Game nights, the newest first. Choose a code to see who is there." />
      <FilterBar>
        <SearchField label="Code, name or player" value={filters.text} onChange={(text) => setFilters({ text })} />
        <SearchField label="Player id" value={filters.playerId} onChange={(playerId) => setFilters({ playerId })} />
        <SelectField
          label="Status"
          any="All"
          options={statusOptions}
          value={filters.status}
          onChange={(status) => setFilters({ status })}
        />
      </FilterBar>
      <Loaded data={found}>
        {({ rooms, next }) => (
          <>
            <Table
              label="Rooms found"
              rows={rooms}
              rowKey={({ id }) => id}
              columns={columns}
              empty="No room fits. Give a code or a player’s name whole, or any part of a room’s name."
            />
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}
