import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Room } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Doorway } from '../session/doorway.tsx';
import type { PlayerClient } from '../session/session.ts';
import { entering } from '../session/tables.ts';
import { useEndpoint } from '../session/use-endpoint.ts';
import { DeadEnd, Failure, RetryButton, Spinner } from '../ui/notices.tsx';
import { isInside } from './membership.ts';
import { titleOf } from './title.ts';
import { useMyId } from './use-room.ts';

/** Where a room's code leads. Codes are reused, so it hands over to the room's own address. */
export function Door({ code }: { code: string }): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const endpoint = useEndpoint();
  const myId = useMyId();
  const { player } = useServices().session;
  const read = (): Promise<Room> => request(endpoint, 'room.get', { code });
  const enter = (): Promise<unknown> => request(player, 'guest.enter', { code });
  const reading = useLoad(() => (endpoint === player ? entering(read, enter) : read()), [endpoint, code]);
  if (reading.state === 'loading') return <Spinner />;
  if (reading.state === 'failed') return <Failure {...reading} />;

  const room = reading.value;
  // A host who only hosts may follow their own link.
  if (room.endedAt !== null || isInside(room, myId)) return <Enter room={room} />;
  if (room.locked && myId === undefined)
    return <Refused room={room} text={t('room.door.locked')} retry={() => location.reload()} />;
  return (
    <Doorway title={titleOf(room, translator)} action={t('room.join')} code={code} seats>
      {({ client }) => <Joining room={room} code={code} client={client} />}
    </Doorway>
  );
}

function Joining({ room, code, client }: { room: Room; code: string; client: PlayerClient }): VNode {
  const { t } = useTranslation();
  const joining = useLoad(() => client.call('room.join', { code }), [client, code]);
  if (joining.state === 'loading') return <Spinner />;
  // The room's page says that it has closed, or that this player was removed.
  if (joining.state === 'ready' || hasCode(joining.error, 'removed', 'room_not_found')) return <Enter room={room} />;
  if (!hasCode(joining.error, 'room_locked', 'room_full')) return <Failure {...joining} />;
  const text = t(hasCode(joining.error, 'room_locked') ? 'room.door.locked' : 'room.door.full');
  return <Refused room={room} text={text} retry={joining.retry} />;
}

function Enter({ room }: { room: Room }): VNode {
  const { router } = useServices();
  useEffect(() => router.replace(`r/${room.id}`), [router, room.id]);
  return <Spinner />;
}

function Refused({ room, text, retry }: { room: Room; text: string; retry(): void }): VNode {
  const translator = useTranslation();
  return (
    <DeadEnd title={titleOf(room, translator)} text={text}>
      <RetryButton retry={retry} />
      <Link to={`r/${room.id}`} class="button">
        {translator.t('room.door.look')}
      </Link>
    </DeadEnd>
  );
}
