import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Loaded, useCommand } from '../kit/data.tsx';
import { CheckField, SelectField, TextField } from '../kit/fields.tsx';
import { FilterBar, Pager, SearchField, useFilters } from '../kit/filters.tsx';
import { parseTime } from '../kit/formats.ts';
import { PageHeader } from '../kit/page.tsx';
import { Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { EntryDialog, errorMessageOf, LevelBadge, type LogEntry } from './entry.tsx';
import './logs.css';

const followMs = 1500;
const levels = [
  ['info', 'Info and above'],
  ['warn', 'Warnings and errors'],
  ['error', 'Errors'],
] as const;
const idFilters = [
  ['player', 'Player id'],
  ['match', 'Match id'],
  ['request', 'Request id'],
] as const;

export function Page(): VNode {
  const [{ follow, ...filters }, setFilters] = useFilters(
    'text',
    'level',
    'component',
    'player',
    'match',
    'request',
    'from',
    'to',
    'follow',
  );
  const [opened, setOpened] = useState<LogEntry | null>(null);
  const level = levels.find(([name]) => name === filters.level)?.[0];
  const isFollowing = follow !== undefined && filters.after === undefined;
  const log = useCommand(
    'logs.list',
    { ...filters, level, from: parseTime(filters.from), to: parseTime(filters.to) },
    { refreshMs: isFollowing ? followMs : undefined },
  );
  const components = new Set([
    ...(useCommand('logs.components', {}).value?.components ?? []),
    ...(filters.component ? [filters.component] : []),
  ]);

  function message(entry: LogEntry): VNode {
    return (
      <button type="button" class="log-message" aria-haspopup="dialog" onClick={() => setOpened(entry)}>
        {entry.message || '(no message)'} <span class="muted">{errorMessageOf(entry)}</span>
      </button>
    );
  }

  return (
    <>
      <PageHeader title="Logs" summary="What every node has logged, newest first.">
        <CheckField label="Follow live" value={isFollowing} onChange={(on) => setFilters({ follow: on ? '1' : '' })} />
        {Object.values(filters).some(Boolean) && (
          <Link class="button" to="logs">
            Clear filters
          </Link>
        )}
      </PageHeader>
      <FilterBar>
        <SearchField label="Text" value={filters.text} onChange={(text) => setFilters({ text })} />
        <SelectField
          label="Level"
          any="All"
          options={levels}
          value={level}
          onChange={(to) => setFilters({ level: to })}
        />
        <SelectField
          label="Component"
          any="All"
          options={[...components]}
          value={filters.component}
          onChange={(component) => setFilters({ component })}
        />
        {idFilters.map(([name, label]) => (
          <SearchField key={name} label={label} value={filters[name]} onChange={(id) => setFilters({ [name]: id })} />
        ))}
        <TextField label="From" type="datetime-local" value={filters.from} onChange={(from) => setFilters({ from })} />
        <TextField label="Until" type="datetime-local" value={filters.to} onChange={(to) => setFilters({ to })} />
      </FilterBar>
      <Loaded data={log}>
        {({ entries, next, searchedTo }) => (
          <>
            <Table
              label="Log entries"
              rows={entries}
              rowKey={({ id }) => id}
              empty={searchedTo === null ? 'No entry fits. Widen the filters.' : 'Nothing found so far.'}
              columns={[
                { title: 'Time', cell: ({ at }) => <Time at={at} /> },
                { title: 'Level', cell: (entry) => <LevelBadge level={entry.level} /> },
                { title: 'Component', cell: ({ component }) => component },
                { title: 'Message', kind: 'wide', cell: message },
              ]}
            />
            {searchedTo !== null && (
              <p class="callout">
                The search has come back to <Time at={searchedTo} />. The next page goes further, and other filters make
                it quicker.
              </p>
            )}
            <Pager next={next} />
          </>
        )}
      </Loaded>
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
