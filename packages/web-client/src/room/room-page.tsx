import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Heading } from '@parlour/client-kit/heading.tsx';
import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { CodeForm } from '../join/code-form.tsx';
import { DeadEnd, Failure, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { HostButton } from './host-button.tsx';
import { RoomInvitation } from './invitation.tsx';
import { isInside } from './membership.ts';
import { MyPlace } from './my-place.tsx';
import { People } from './people.tsx';
import { ClosedRoom, ContestStandings, PastContests } from './results.tsx';
import { Stage } from './stage.tsx';
import { TablesToWatch } from './tables-to-watch.tsx';
import { titleOf } from './title.ts';
import { useMyId, useRoom } from './use-room.ts';
import './room.css';

export function RoomPage({ roomId }: { roomId: string }): VNode {
  const { t } = useTranslation();
  const room = useRoom(roomId);
  if (room.state === 'loading') return <Spinner />;
  if (room.state === 'ready') {
    const { endedAt } = room.value;
    return endedAt === null ? <OpenRoom room={room.value} /> : <ClosedRoom room={room.value} endedAt={endedAt} />;
  }
  if (!hasCode(room.error, 'room_not_found', 'invalid_input')) return <Failure {...room} />;
  return (
    <DeadEnd title={t('room.notFound')} text={t('error.room_not_found')}>
      <CodeForm />
    </DeadEnd>
  );
}

function OpenRoom({ room }: { room: Room }): VNode {
  const translator = useTranslation();
  const inside = isInside(room, useMyId());
  const title = titleOf(room, translator);
  const invitation = inside && <RoomInvitation room={room} />;
  useTitle(title);

  return (
    <div class="room">
      <div class="room-title">
        <Heading>{title}</Heading>
        <HostButton room={room} />
      </div>
      <div class="room-main">
        <Stage room={room} />
        <TablesToWatch room={room} />
        {room.contest ? <ContestStandings room={room} contest={room.contest} /> : invitation}
      </div>
      <div class="room-side">
        <section class="card">
          <People room={room} />
        </section>
        {room.contest && invitation}
        <PastContests room={room} except={room.contest?.id} />
        {inside && <MyPlace room={room} />}
      </div>
    </div>
  );
}
