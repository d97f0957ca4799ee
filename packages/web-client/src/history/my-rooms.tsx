import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { type ListedRoom, RoomList } from '../room/room-list.tsx';
import type { PlayerClient } from '../session/session.ts';
import { ErrorLine, RetryButton } from '../ui/notices.tsx';
import { Pager } from './pager.tsx';

/** The rooms that I have been in, if there are any. */
export function MyRooms({ client, limit }: { client: PlayerClient; limit: number }): VNode | null {
  const { t } = useTranslation();
  const [cursors, setCursors] = useState<readonly string[]>([]);
  const loading = useLoad(() => client.call('room.list', { limit, after: cursors.at(-1) }), [client, cursors]);
  // A page stays up until the next has come, so that the pager keeps the focus.
  const page = useRef<{ rooms: ListedRoom[]; next: string | null }>({ rooms: [], next: null });
  if (loading.state === 'ready') page.current = loading.value;
  const { rooms, next } = page.current;
  if (rooms.length === 0 && loading.state !== 'failed') return null;

  return (
    <section class="card" aria-label={t('room.list.title')}>
      <h2>{t('room.list.title')}</h2>
      <RoomList rooms={rooms} label={t('room.list.title')} />
      {loading.state === 'failed' && (
        <>
          <ErrorLine error={loading.error} />
          <RetryButton retry={loading.retry} />
        </>
      )}
      <Pager
        hasEarlier={cursors.length > 0}
        hasMore={next !== null}
        showEarlier={() => setCursors(cursors.slice(0, -1))}
        showMore={() => next !== null && next !== cursors.at(-1) && setCursors([...cursors, next])}
      />
    </section>
  );
}
