import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { FilterBar, SearchField, useFilters } from '../kit/filters.tsx';
import { formatDuration } from '../kit/formats.ts';
import { Badge, type Tone } from '../kit/notices.tsx';
import { PageHeader } from '../kit/page.tsx';
import { usePrivilege, useServices } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';

type Task = OutputOf<'ticker.list'>['tasks'][number];

const outcomes: Readonly<Record<NonNullable<Task['lastOutcome']>, readonly [string, Tone]>> = {
  succeeded: ['Succeeded', 'good'],
  failed: ['Failed', 'bad'],
  timed_out: ['Timed out', 'bad'],
  interrupted: ['Interrupted', 'warn'],
};

function About({ name, description, lastError, lastSummary }: Task): VNode {
  return (
    <>
      <code>{name}</code>
      <p class="hint">{description}</p>
      {lastSummary !== null && <p>{lastSummary}</p>}
      {lastError !== null && <p class="error-line">{lastError}</p>}
    </>
  );
}

function Schedule({ task: { schedule, scope }, periodMs }: { task: Task; periodMs: number }): VNode {
  return (
    <>
      {'cron' in schedule ? <code>{schedule.cron}</code> : `Every ${formatDuration(schedule.everyTicks * periodMs)}`}
      <p class="hint">{scope === 'node' ? 'on every node' : 'on one node'}</p>
    </>
  );
}

function LastRun({ lastRunAt, lastDurationMs }: Task): VNode {
  return (
    <>
      <Time at={lastRunAt} relative />
      {lastDurationMs !== null && <p class="hint">took {formatDuration(lastDurationMs)}</p>}
    </>
  );
}

function Outcome({ running, lastOutcome }: Task): VNode {
  const [text, tone] = lastOutcome ? outcomes[lastOutcome] : (['Not run yet', 'plain'] as const);
  return (
    <>
      <Badge tone={tone}>{text}</Badge>
      {running && <p class="hint">running now</p>}
    </>
  );
}

function NextRun({ paused, nextRunAt }: Task): VNode {
  return paused ? <Badge tone="warn">Paused</Badge> : <Time at={nextRunAt} relative />;
}

function Actions({ task: { name, paused }, onChange }: { task: Task; onChange(): void }): VNode {
  const { call, notify } = useServices();
  const [toggle, verb] = paused ? (['ticker.resume', 'Resume'] as const) : (['ticker.pause', 'Pause'] as const);

  async function runNow(): Promise<void> {
    await call('ticker.run', { name });
    notify(`Asked ${name} to run.`);
    onChange();
  }

  return (
    <>
      <ActionButton label={`${verb} ${name}`} run={() => call(toggle, { name }).then(onChange)}>
        {verb}
      </ActionButton>
      <ActionButton label={`Run now: ${name}`} run={runNow}>
        Run now
      </ActionButton>
    </>
  );
}

function columnsFor(periodMs: number, onChange: () => void): Column<Task>[] {
  return [
    { title: 'Task', kind: 'wide', cell: About },
    { title: 'Schedule', cell: (task) => <Schedule task={task} periodMs={periodMs} /> },
    { title: 'Last run', cell: LastRun },
    { title: 'Outcome', cell: Outcome },
    { title: 'Next run', cell: NextRun },
    { title: 'Actions', kind: 'actions', cell: (task) => <Actions task={task} onChange={onChange} /> },
  ];
}

export function Page(): VNode {
  const [{ text = '' }, setFilters] = useFilters('text');
  const list = useCommand('ticker.list', {}, { refreshMs: 2000 });
  const tunes = usePrivilege('constants');
  const frequency = list.value ? ` It ticks every ${formatDuration(list.value.periodMs)}.` : '';
  const fits = (task: Task): boolean => `${task.name} ${task.description}`.toLowerCase().includes(text.toLowerCase());
  return (
    <>
      <PageHeader title="Ticker" summary={`The server's recurring tasks.${frequency} Calendar schedules are in UTC.`}>
        {tunes && (
          <Link class="button" to="constants?text=ticker.periodMs">
            Change the frequency
          </Link>
        )}
      </PageHeader>
      <FilterBar>
        <SearchField label="Search" value={text} onChange={(typed) => setFilters({ text: typed })} />
      </FilterBar>
      <Loaded data={list}>
        {({ periodMs, tasks }) => (
          <Table
            label="Tasks"
            rows={tasks.filter(fits)}
            rowKey={({ name }) => name}
            columns={columnsFor(periodMs, list.reload)}
            empty="No task fits. Shorten the search."
          />
        )}
      </Loaded>
    </>
  );
}
