import { useStore } from '@parlour/client-kit/store.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { isStillIn, RoomList } from '../room/room-list.tsx';

/** The open rooms that I am in. Most visitors have none, and see nothing. */
export function OpenRooms(): VNode | null {
  const { t } = useTranslation();
  const { session, rooms } = useServices();
  const visitor = useStore(session.visitor);
  const mine = useStore(rooms.mine);
  const listing = useLoad(
    async () => (visitor.state === 'known' ? (await visitor.client.call('room.list', {})).rooms : []),
    [visitor, mine?.id],
  );
  const open = listing.state === 'ready' ? listing.value.filter(isStillIn) : [];
  if (open.length === 0) return null;
  return (
    <section class="card">
      <h2>{t('room.list.open', { count: open.length })}</h2>
      <RoomList rooms={open} label={t('room.list.open', { count: open.length })} />
    </section>
  );
}
