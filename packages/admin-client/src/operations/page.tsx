import type { VNode } from 'preact';
import { Loaded, useCommand } from '../kit/data.tsx';
import { formatDuration, formatNumber } from '../kit/formats.ts';
import { Badge } from '../kit/notices.tsx';
import { PageHeader } from '../kit/page.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';
import { Maintenance } from './maintenance.tsx';
import { Notice } from './notice.tsx';

type State = OutputOf<'operations.get'>;

const nodeColumns: Column<State['nodes'][number]>[] = [
  { title: 'Host', cell: ({ host }) => host },
  { title: 'State', cell: ({ alive }) => <Badge tone={alive ? 'good' : 'bad'}>{alive ? 'Alive' : 'Silent'}</Badge> },
  { title: 'Node', cell: ({ id }) => <code>{id}</code> },
  { title: 'Version', cell: ({ version }) => version },
  { title: 'Started', cell: ({ startedAt }) => <Time at={startedAt} /> },
  { title: 'Last heard', cell: ({ seenAt }) => <Time at={seenAt} relative /> },
  { title: 'Sockets', kind: 'number', cell: ({ sockets }) => formatNumber(sockets) },
];

const stoppageColumns: Column<State['stoppages'][number]>[] = [
  {
    title: 'Cause',
    cell: ({ cause }) => (cause === 'outage' ? <Badge tone="bad">Outage</Badge> : <Badge>Maintenance</Badge>),
  },
  { title: 'From', cell: ({ startedAt }) => <Time at={startedAt} /> },
  { title: 'Until', cell: ({ endedAt }) => <Time at={endedAt} /> },
  {
    title: 'Lasted',
    kind: 'number',
    cell: ({ startedAt, endedAt }) => (endedAt === null ? 'Still going' : formatDuration(endedAt - startedAt)),
  },
];

function Disagreement({ name, values, nodes }: State['disagreements'][number] & Pick<State, 'nodes'>): VNode {
  // Nodes may share a host, so the end of the id tells them apart.
  const label = (nodeId: string): string => `${nodes.find(({ id }) => id === nodeId)?.host} (…${nodeId.slice(-6)})`;
  return (
    <div class="callout warn">
      <p>
        The nodes disagree on <code>{name}</code>. Give them all the same value, and restart those that you change.
      </p>
      <ul>
        {values.map(({ value, nodeIds }) => (
          <li key={nodeIds[0]}>
            {value === null ? 'Not set' : <code>{value}</code>} on {nodeIds.map(label).join(', ')}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Page(): VNode {
  const state = useCommand('operations.get', {}, { refreshMs: 5000 });
  return (
    <>
      <PageHeader title="Operations" summary="Stop play, speak to every player, and see which nodes are serving." />
      <Loaded data={state}>
        {({ maintenance, notice, versions, nodes, disagreements, stoppages }) => (
          <>
            <div class="columns">
              <Maintenance maintenance={maintenance} version={versions.maintenance} onChange={state.reload} />
              <Notice notice={notice} version={versions.notice} onChange={state.reload} />
            </div>
            <h2>Nodes</h2>
            {disagreements.map((disagreement) => (
              <Disagreement key={disagreement.name} {...disagreement} nodes={nodes} />
            ))}
            <Table
              label="Nodes"
              rows={nodes}
              rowKey={({ id }) => id}
              columns={nodeColumns}
              empty="None has reported."
            />
            <h2>Latest stoppages</h2>
            <Table
              label="Stoppages"
              rows={stoppages}
              rowKey={({ cause, startedAt }) => `${cause} ${startedAt}`}
              columns={stoppageColumns}
              empty="None on record. Maintenance and outages will be listed here."
            />
          </>
        )}
      </Loaded>
    </>
  );
}
