import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import type { Room } from '@parlour/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { Messages } from '../chat/messages.tsx';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { DeadEnd, Facts, PageHeader } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';
import { Person, Status } from './labels.tsx';

const closeQuestion = {
  title: 'Close this room?',
  text: 'Its chat stops, and a contest under way ends as it stands. The results stay. This cannot be undone.',
};

function namesIn({ members, former }: Room, playerIds: readonly string[]): ComponentChildren {
  const players = playerIds.flatMap(
    (id) => [...members, ...former].find(({ player }) => player.id === id)?.player ?? [],
  );
  return players.map((player, place) => [place > 0 && ', ', <Person key={player.id} player={player} />]);
}

function People({ room: { members, former, contest } }: { room: Room }): VNode {
  const rows = [
    ...members.map((member) => ({
      ...member,
      standing: `${member.sittingOut ? 'Sitting out' : 'Present'}${member.muted ? ', muted' : ''}`,
    })),
    ...former.map((member) => ({ ...member, standing: member.removed ? 'Removed' : 'Left' })),
  ];
  const rankOf = (id: string): number | undefined => contest?.standings.find(({ playerId }) => playerId === id)?.rank;
  return (
    <Table
      label="Members"
      rows={rows}
      rowKey={({ player }) => player.id}
      empty="Nobody has joined."
      columns={[
        { title: 'Player', kind: 'wide', cell: ({ player }) => <Person player={player} /> },
        { title: 'Standing', cell: ({ standing }) => standing },
        { title: 'Rank in the latest contest', kind: 'number', cell: ({ player }) => rankOf(player.id) ?? '–' },
        { title: 'Points', kind: 'number', cell: ({ points }) => points },
      ]}
    />
  );
}

function Details({ room, contests }: OutputOf<'rooms.inspect'>): VNode {
  const { contest } = room;
  const winnersOf = ({ standings }: (typeof contests)[number]): string[] =>
    standings.flatMap(({ playerId, rank }) => (rank === 1 ? playerId : []));
  return (
    <>
      <Facts
        facts={{
          Name: <bdi>{room.name || '–'}</bdi>,
          Status: <Status endedAt={room.endedAt} />,
          Code: room.code,
          Host: <Person player={room.host} />,
          Locked: room.locked ? 'Yes' : 'No',
          Chat: room.chat ? 'On' : 'Off',
          'Word filter': room.wordFilter ? 'On' : 'Off',
        }}
      />
      {contest?.status === 'playing' && (
        <>
          <h2>
            Now: {contest.game}, {contest.format}, round {contest.round}
            {room.paused && ' (paused)'}
          </h2>
          <Table
            label="Matches under way"
            rows={contest.matches}
            rowKey={({ matchId }) => matchId}
            empty="No match is under way."
            columns={[
              {
                title: 'Match',
                cell: ({ matchId }) => (
                  <Link to={`matches/${matchId}`}>
                    <code>{matchId}</code>
                  </Link>
                ),
              },
              { title: 'Players', kind: 'wide', cell: ({ playerIds }) => namesIn(room, playerIds) },
            ]}
          />
        </>
      )}
      <h2>Members</h2>
      <People room={room} />
      <h2>Finished contests</h2>
      <Table
        label="Finished contests"
        rows={contests}
        rowKey={({ id }) => id}
        empty="None has finished."
        columns={[
          { title: 'Game', cell: ({ game }) => game },
          { title: 'Format', cell: ({ format }) => format },
          { title: 'First', kind: 'wide', cell: (past) => namesIn(room, winnersOf(past)) },
          { title: 'Ended', cell: ({ endedAt }) => <Time at={endedAt} /> },
        ]}
      />
      <Messages chatId={room.id} />
    </>
  );
}

export function Inspection({ roomId }: { roomId: string }): VNode {
  const { call, notify } = useServices();
  const inspected = useCommand('rooms.inspect', { roomId }, { refreshMs: 3000 });

  async function close(): Promise<void> {
    await call('rooms.close', { roomId }).finally(inspected.reload);
    notify('The room was closed.');
  }

  if (hasCode(inspected.error, 'room_not_found', 'invalid_input')) {
    return (
      <DeadEnd title="No such room">
        <Link to="rooms">Search the rooms</Link> for it. Old ones are deleted if <code>match.retentionDays</code> is
        set.
      </DeadEnd>
    );
  }
  return (
    <>
      <PageHeader title="Room" summary={<code>{roomId}</code>}>
        {inspected.value?.room.endedAt === null && (
          <ActionButton look="danger" run={close} confirm={closeQuestion}>
            Close the room
          </ActionButton>
        )}
      </PageHeader>
      <Loaded data={inspected}>{(value) => <Details {...value} />}</Loaded>
    </>
  );
}
