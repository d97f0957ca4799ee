import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { Loaded, useCommand } from '../kit/data.tsx';
import { Pager, useFilters } from '../kit/filters.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { Status } from '../matches/labels.tsx';
import type { OutputOf } from '../session/session.ts';
import { ConditionBadge, PlayerLink } from './labels.tsx';

type MatchRow = OutputOf<'player.matches'>['matches'][number];

const changeColumns: Column<OutputOf<'player.history'>['changes'][number]>[] = [
  { title: 'When', cell: ({ at }) => <Time at={at} /> },
  { title: 'Cause', cell: ({ cause }) => cause.replaceAll('_', ' ') },
  { title: 'Became', cell: ({ from, to }) => (from === to && to !== 'banned' ? '–' : <ConditionBadge of={to} />) },
  { title: 'Until', cell: ({ until }) => <Time at={until} /> },
  { title: 'Administrator', cell: ({ administrator }) => administrator ?? '–' },
  { title: 'Reason', kind: 'wide', cell: ({ reason }) => <bdi>{reason ?? '–'}</bdi> },
];

export function History({ playerId }: { playerId: string }): VNode {
  const [{ after }] = useFilters();
  const history = useCommand('player.history', { playerId, after: Number(after) || undefined });
  return (
    <Loaded data={history}>
      {({ changes, next }) => (
        <>
          <Table
            label="Changes of state"
            rows={changes}
            rowKey={({ id }) => id}
            columns={changeColumns}
            empty="Their state has never changed."
          />
          <Pager next={next} />
        </>
      )}
    </Loaded>
  );
}

export function MatchLink({ matchId, children }: { matchId: string; children: string }): VNode {
  return <Link to={`matches/${matchId}`}>{children}</Link>;
}

function Opponents({ match, of }: { match: MatchRow; of: string }): VNode {
  const others = match.players.flatMap((player) => (player && player.id !== of ? [player] : []));
  return (
    <>
      {others.map((player, index) => (
        <span key={index}>
          {index > 0 && ', '}
          {player.kind === 'bot' ? player.name : <PlayerLink player={player} />}
        </span>
      ))}
    </>
  );
}

function describeResult({ players, result }: MatchRow, playerId: string): string {
  const rank = result?.ranks[players.findIndex((player) => player?.id === playerId)];
  if (result?.unranked) return `Unranked (${result.reason})`;
  return result ? `Rank ${rank} of ${players.length} (${result.reason})` : '–';
}

export function Matches({ playerId }: { playerId: string }): VNode {
  const [{ after }] = useFilters();
  const played = useCommand('player.matches', { playerId, after });
  const columns: Column<MatchRow>[] = [
    { title: 'Opened', cell: ({ createdAt }) => <Time at={createdAt} /> },
    { title: 'Game', cell: ({ id, game }) => <MatchLink matchId={id}>{game}</MatchLink> },
    { title: 'Status', cell: ({ status }) => <Status status={status} /> },
    { title: 'Result', cell: (match) => describeResult(match, playerId) },
    { title: 'With', kind: 'wide', cell: (match) => <Opponents match={match} of={playerId} /> },
  ];
  return (
    <Loaded data={played}>
      {({ matches, next }) => (
        <>
          <Table
            label="Matches"
            rows={matches}
            rowKey={({ id }) => id}
            columns={columns}
            empty="They have not played."
          />
          <Pager next={next} />
        </>
      )}
    </Loaded>
  );
}
