import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usePeople } from '../contest/names.ts';
import { Person } from '../contest/person.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorLine } from '../ui/notices.tsx';
import { AskFirst } from './ask-first.tsx';
import { useLongList } from './long-list.tsx';
import { isInside, type Member, memberOf } from './membership.ts';
import { useMyId, useRoomAction } from './use-room.ts';

const few = 12;

/** Who is here, with the evening's points. Among equals the newest comes first, so that arrivals are seen. */
export function People({ room }: { room: Room }): VNode {
  const { t } = useTranslation();
  const myId = useMyId();
  const personOf = usePeople(room);
  const [chosenId, setChosenId] = useState<string>();
  const chosen = memberOf(room, chosenId);
  const isHost = room.hostId === myId && isInside(room, myId);
  const ranked = room.members.toReversed().sort((one, other) => other.points - one.points);
  const { search, shown, more } = useLongList(
    ranked,
    few,
    t('room.findPerson'),
    ({ player }) => personOf(player.id).name,
  );
  const me = memberOf(room, myId);
  const rows = me && !shown.includes(me) && shown.length === few ? [...shown, me] : shown;
  // A guest may take any name, which matters only where some names are reserved.
  const hasAccounts = room.host.kind === 'account' || ranked.some(({ player }) => player.kind === 'account');

  function marksOf({ player, sittingOut, muted }: Member): string {
    const marks = [
      player.id === myId && t('room.mark.you'),
      hasAccounts && player.kind === 'guest' && t('player.guest'),
      player.id === room.hostId && t('room.mark.host'),
      sittingOut && t('room.mark.sittingOut'),
      muted && (isHost || player.id === myId) && t('room.mark.muted'),
    ];
    return marks.filter(Boolean).join(' · ');
  }

  return (
    <>
      <h2>{t('room.people', { count: ranked.length })}</h2>
      {ranked.length === 0 && <p class="muted">{t('room.nobody')}</p>}
      {search}
      <ul class="room-rows" aria-label={t('room.peopleList')} data-managed={isHost}>
        {rows.map((member) => (
          <li key={member.player.id} class="room-person" data-mine={member === me}>
            <span class="room-person-name">
              <Person player={personOf(member.player.id)} />
              <small>{marksOf(member)}</small>
            </span>
            {room.contestsPlayed > 0 && (
              <span class="room-points">{t('contest.points', { points: member.points })}</span>
            )}
            {isHost && member !== me && (
              <button
                type="button"
                class="room-manage"
                aria-haspopup="dialog"
                aria-label={t('room.manage', { name: personOf(member.player.id).name })}
                onClick={() => setChosenId(member.player.id)}
              >
                <svg viewBox="0 0 20 20" aria-hidden="true">
                  <path d="M4 10h0M10 10h0M16 10h0" />
                </svg>
              </button>
            )}
          </li>
        ))}
      </ul>
      {more}
      {isHost && chosen && <Manage room={room} member={chosen} onClose={() => setChosenId(undefined)} />}
    </>
  );
}

function Manage({ room, member, onClose }: { room: Room; member: Member; onClose(): void }): VNode {
  const { t, rich, names } = useTranslation();
  const { send, ...action } = useRoomAction(room);
  const { player, muted } = member;
  const playerId = player.id;
  const name = names([usePeople(room)(playerId).name]);
  const isBot = player.kind === 'bot' || player.kind === 'bot_account';

  return (
    <Dialog title={name} onClose={onClose}>
      {!isBot && (
        <>
          <button
            type="button"
            class="button"
            aria-disabled={action.busy}
            onClick={() => send('room.mute', { playerId, muted: !muted }, onClose)}
          >
            {t(muted ? 'room.unmute' : 'room.mute')}
          </button>
          <AskFirst
            {...action}
            label={t('room.handOver.action')}
            question={rich('room.handOver.question', { name })}
            consequence={t('room.handOver.consequence')}
            confirm={t('room.handOver.confirm')}
            onConfirm={() => send('room.handOver', { playerId }, onClose)}
          />
        </>
      )}
      <AskFirst
        {...action}
        label={t('room.remove.action')}
        question={rich('room.remove.question', { name })}
        consequence={t('room.remove.consequence')}
        confirm={t('room.remove.confirm')}
        onConfirm={() => send('room.remove', { playerId }, onClose)}
      />
      <ErrorLine error={action.error} />
    </Dialog>
  );
}
