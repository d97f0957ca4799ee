import { Link } from '@parlour/client-kit/link.tsx';
import type { Commands, Output } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { Lamp } from '../ui/lamp.tsx';
import { titleOf } from './title.ts';
import '../history/match-list.css';

export type ListedRoom = Output<Commands['player']['room.list']>['rooms'][number];

export function isStillIn({ endedAt, present }: ListedRoom): boolean {
  return endedAt === null && present;
}

export function RoomList({ rooms, label }: { rooms: readonly ListedRoom[]; label: string }): VNode {
  const translator = useTranslation();
  const { t } = translator;
  return (
    <ul class="match-list" aria-label={label}>
      {rooms.map((room) => (
        <li key={room.id}>
          <Link to={`r/${room.id}`} class="match-row">
            <span class="match-row-icon">
              <Lamp lit={room.endedAt === null} />
            </span>
            <strong dir="auto">{titleOf(room, translator)}</strong>
            <time dateTime={new Date(room.createdAt).toISOString()}>{t('room.list.date', { at: room.createdAt })}</time>
            <span class="match-row-outcome" data-lit={isStillIn(room)}>
              {t(isStillIn(room) ? 'room.list.goBack' : room.present ? 'room.list.results' : 'room.list.left')}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
