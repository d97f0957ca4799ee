import type { VNode } from 'preact';
import { Loaded, useCommand } from '../kit/data.tsx';
import { SelectField } from '../kit/fields.tsx';
import { FilterBar, Pager, SearchField, useFilters } from '../kit/filters.tsx';
import { PageHeader } from '../kit/page.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';
import { ConditionBadge, conditions, PlayerLink } from './labels.tsx';

const states = ['active', 'vacation', 'disabled', 'banned'] as const;

const columns: Column<OutputOf<'player.search'>['players'][number]>[] = [
  { title: 'Name', cell: (player) => <PlayerLink player={player} /> },
  { title: 'State', cell: ({ state }) => <ConditionBadge of={state} /> },
  { title: 'Address', cell: ({ email }) => email ?? '–' },
  { title: 'Last seen', cell: ({ lastSeenAt }) => <Time at={lastSeenAt} relative /> },
  { title: 'First seen', cell: ({ createdAt }) => <Time at={createdAt} /> },
];

export function Search(): VNode {
  const [filters, setFilters] = useFilters('text', 'state');
  const state = states.find((known) => known === filters.state);
  const found = useCommand('player.search', { ...filters, state });
  return (
    <>
      <PageHeader title="Players" summary="Search by the start of a name, an address or an id." />
      <FilterBar>
        <SearchField label="Search" value={filters.text} onChange={(text) => setFilters({ text })} />
        <SelectField
          label="State"
          any="All"
          options={states.map((known) => [known, conditions[known].text])}
          value={state}
          onChange={(chosen) => setFilters({ state: chosen })}
        />
      </FilterBar>
      <Loaded data={found}>
        {({ players, next }) => (
          <>
            <Table
              label="Players"
              rows={players}
              rowKey={({ id }) => id}
              columns={columns}
              empty="Nobody fits. Type fewer letters, or choose another state."
            />
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}
