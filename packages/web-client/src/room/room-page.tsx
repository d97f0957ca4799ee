import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Heading } from '@parlour/client-kit/heading.tsx';
import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Chat } from '../chat/chat.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { CodeForm } from '../join/code-form.tsx';
import { isDeleted, NoSuchTable } from '../join/no-such-table.tsx';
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
  useTopOnNews(room.state === 'ready' ? room.value : null);
  if (room.state === 'loading') return <Spinner />;
  if (room.state === 'ready') {
    const { endedAt } = room.value;
    return endedAt === null ? <OpenRoom room={room.value} /> : <ClosedRoom room={room.value} endedAt={endedAt} />;
  }
  if (isDeleted(room.error)) return <NoSuchTable error={room.error} />;
  if (!hasCode(room.error, 'room_not_found', 'invalid_input')) return <Failure {...room} />;
  return (
    <DeadEnd title={t('room.notFound')} text={t('error.room_not_found')}>
      <CodeForm />
    </DeadEnd>
  );
}

/** The news is at the top of the page, and a control that had the focus may have gone with it. */
function useTopOnNews(room: Room | null): void {
  const myId = useMyId();
  const { id, status } = room?.contest ?? {};
  useEffect(() => {
    if (document.querySelector('input:focus, textarea:focus')) return;
    window.scrollTo(0, 0);
    if (document.activeElement === document.body) document.querySelector('h1')?.focus();
  }, [id, status, room?.endedAt, room && isInside(room, myId), room?.hostId === myId]);
}

function OpenRoom({ room }: { room: Room }): VNode {
  const translator = useTranslation();
  const myId = useMyId();
  const inside = isInside(room, myId);
  const title = titleOf(room, translator);
  const invitation = inside && <RoomInvitation room={room} />;
  const people = (
    <section class="card">
      <People room={room} />
    </section>
  );
  // Before the first contest the host has a code to pass round, and the others want to see who is here.
  const isGathering = room.contest === null;
  const leadsWithCode = isGathering && inside && room.hostId === myId;
  useTitle(title);

  return (
    <div class="room">
      <div class="room-title">
        <Heading>{title}</Heading>
        <Chat room={room} />
        <HostButton room={room} />
      </div>
      <div class="room-main">
        <Stage room={room} />
        <TablesToWatch room={room} />
        {room.contest && <ContestStandings room={room} contest={room.contest} />}
        {isGathering && (leadsWithCode ? invitation : people)}
      </div>
      <div class="room-side">
        {(leadsWithCode || !isGathering) && people}
        {!leadsWithCode && invitation}
        <PastContests room={room} except={room.contest?.id} />
        {inside && <MyPlace room={room} />}
      </div>
    </div>
  );
}
