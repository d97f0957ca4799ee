import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { Loaded, useCommand } from '../kit/data.tsx';
import { SelectField } from '../kit/fields.tsx';
import { FilterBar, Pager, SearchField, useFilters } from '../kit/filters.tsx';
import { formatDuration } from '../kit/formats.ts';
import { PageHeader } from '../kit/page.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { InputOf, OutputOf } from '../session/session.ts';
import { Occupant, Status, statuses } from './labels.tsx';

type Row = OutputOf<'matches.search'>['matches'][number];

const statusOptions = Object.entries(statuses).map(([status, { text }]) => [status, text] as const);

const columns: Column<Row>[] = [
  {
    title: 'Match',
    cell: ({ id }) => (
      <Link to={`matches/${id}`}>
        <code>{id}</code>
      </Link>
    ),
  },
  { title: 'Game', cell: ({ game }) => <Link to={`matches?game=${encodeURIComponent(game)}`}>{game}</Link> },
  { title: 'Status', cell: Status },
  {
    title: 'Players',
    kind: 'wide',
    cell: ({ players }) => players.map((player, seat) => [seat > 0 && ', ', <Occupant key={seat} player={player} />]),
  },
  { title: 'Result', cell: ({ result }) => (result ? `${result.scores.join(' : ')} (${result.reason})` : '–') },
  { title: 'Opened', cell: ({ createdAt }) => <Time at={createdAt} /> },
  {
    title: 'Lasted',
    kind: 'number',
    cell: ({ createdAt, endedAt }) => (endedAt === null ? '–' : formatDuration(endedAt - createdAt)),
  },
];

export function Search(): VNode {
  const [filters, setFilters] = useFilters('text', 'game', 'status', 'playerId');
  const found = useCommand('matches.search', filters as InputOf<'matches.search'>, { refreshMs: 10_000 });
  return (
    <>
      <PageHeader title="Matches" summary="The newest first. Choose a game or a player to see only their matches." />
      <FilterBar>
        <SearchField label="Code or match id" value={filters.text} onChange={(text) => setFilters({ text })} />
        <SearchField label="Game" value={filters.game} onChange={(game) => setFilters({ game })} />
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
        {({ matches, next }) => (
          <>
            <Table
              label="Matches found"
              rows={matches}
              rowKey={({ id }) => id}
              columns={columns}
              empty="No match fits. Codes and ids must be given whole."
            />
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}
