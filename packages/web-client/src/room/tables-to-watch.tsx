import { Link } from '@parlour/client-kit/link.tsx';
import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { usePeople } from '../contest/names.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { useLongList } from './long-list.tsx';
import { tableOf } from './membership.ts';
import { useMyId } from './use-room.ts';

const few = 6;
const mostNamed = 3;

/** The matches under way, for someone who is in none of them. */
export function TablesToWatch({ room }: { room: Room }): VNode | null {
  const { t, rich, names } = useTranslation();
  const personOf = usePeople(room);
  const myId = useMyId();
  const tables = (room.contest?.matches ?? []).map(({ matchId, playerIds }) => ({
    matchId,
    seated: playerIds.map((id) => personOf(id).name),
  }));
  const { search, shown, more } = useLongList(tables, few, t('room.findTable'), ({ seated }) => seated.join(' '));
  if (tables.length === 0 || tableOf(room, myId)) return null;

  function describe(seated: string[]): VNode {
    if (seated.length === 2)
      return <>{rich('room.versus', { one: names(seated.slice(0, 1)), other: names(seated.slice(1)) })}</>;
    const others = t('status.others', { count: seated.length - mostNamed + 1 });
    return <>{names(seated.length > mostNamed ? [...seated.slice(0, mostNamed - 1), others] : seated)}</>;
  }

  return (
    <section class="card">
      <h2>{t('room.tables')}</h2>
      {search}
      <ul class="room-rows">
        {shown.map(({ matchId, seated }) => (
          <li key={matchId}>
            <Link to={`m/${matchId}`} class="room-table">
              <span>{describe(seated)}</span>
              <span>{t('room.watch')}</span>
            </Link>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
