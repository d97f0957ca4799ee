import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DashboardWarnings } from '../backups/warnings.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { SelectField } from '../kit/fields.tsx';
import { useFilters } from '../kit/filters.tsx';
import { formatDuration } from '../kit/formats.ts';
import { PageHeader, Panel } from '../kit/page.tsx';
import { usePrivilege } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { Chart } from './chart.tsx';
import { figures, type Point, showFigure } from './figures.ts';
import { SiteState } from './site-state.tsx';
import './dashboard.css';

const refreshMs = 5000;
const ranges = [
  ['hour', 'Last hour'],
  ['day', 'Last day'],
  ['week', 'Last week'],
] as const;

const columns: Column<Point>[] = [
  { title: 'From', cell: ({ at }) => <Time at={at} /> },
  ...Object.values(figures).map(
    (figure): Column<Point> => ({
      title: figure.label,
      kind: 'number',
      cell: (point) => showFigure(figure, point[figure.key]),
    }),
  ),
];

function PointTable({ points }: { points: readonly Point[] }): VNode {
  const [isOpen, setOpen] = useState(false);
  const rows = points.filter(({ movesPerMinute }) => movesPerMinute !== null).reverse();
  return (
    <details class="points" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The charts as a table</summary>
      {isOpen && (
        <Table label="Figures" columns={columns} rows={rows} rowKey={({ at }) => at} empty="Nothing is measured yet." />
      )}
    </details>
  );
}

export function Page(): VNode {
  const [filters, setFilters] = useFilters('range');
  const range = ranges.find(([name]) => name === filters.range)?.[0] ?? 'hour';
  const dashboard = useCommand('metrics.get', { range }, { refreshMs });
  const mayReadLogs = usePrivilege('logs');
  const [isOwner, operates] = [usePrivilege('administrators'), usePrivilege('operations')];

  return (
    <>
      <PageHeader title="Dashboard" summary="All nodes together. Rates and latency are of the last minute or two.">
        <SelectField
          label="Range"
          hideLabel
          options={ranges}
          value={range}
          onChange={(to) => setFilters({ range: to })}
        />
      </PageHeader>
      {(isOwner || operates) && <DashboardWarnings />}
      <Loaded data={dashboard}>
        {({ now, points, stepMs, site }) => (
          <>
            <SiteState site={site} />
            <dl class="tiles">
              {Object.values(figures).map((figure) => (
                <div key={figure.key} class={figure === figures.errors && now.errorsPerMinute ? 'panel bad' : 'panel'}>
                  <dt>{figure.label}</dt>
                  <dd>{showFigure(figure, now[figure.key])}</dd>
                </div>
              ))}
            </dl>
            <div class="charts">
              <Panel title="Players and matches">
                <Chart lines={[figures.players, figures.matches]} points={points} />
              </Panel>
              <Panel title="Moves">
                <Chart lines={[figures.moves]} points={points} />
              </Panel>
              <Panel title="Latency">
                <Chart lines={[figures.p50, figures.p99]} points={points} />
              </Panel>
              <Panel title="Errors" actions={mayReadLogs && <Link to="logs?level=warn">See the log</Link>}>
                <Chart lines={[figures.errors]} points={points} />
              </Panel>
            </div>
            <p class="hint">
              Each point covers {formatDuration(stepMs)}, with players and matches at their peak. Latency is the
              server's time over a player's command. An error is a command that the server failed to carry out.
            </p>
            <PointTable points={points} />
          </>
        )}
      </Loaded>
    </>
  );
}
