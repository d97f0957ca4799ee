import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { AskFirst } from './ask-first.tsx';
import { memberOf } from './membership.ts';
import { Switch } from './switch.tsx';
import { useMyId, useRoomAction } from './use-room.ts';

/** What anyone in a room can do about their own part in it. */
export function MyPlace({ room }: { room: Room }): VNode {
  const { t, rich, names } = useTranslation();
  const myId = useMyId();
  const { send, ...action } = useRoomAction(room);
  const { code } = room;
  const me = memberOf(room, myId);
  const isHost = room.hostId === myId;
  const hasHeir = room.members.some(
    ({ player }) => player.id !== myId && player.kind !== 'bot' && player.kind !== 'bot_account',
  );

  return (
    <section class="card">
      <h2>{t('room.me')}</h2>
      {me && (
        <Switch
          label={t('room.sitOut')}
          hint={t('room.sitOutHint')}
          on={me.sittingOut}
          onChange={(sittingOut) => send('room.sitOut', { sittingOut })}
        />
      )}
      <div class="room-buttons">
        {!me && code && (
          <button type="button" class="button" aria-disabled={action.busy} onClick={() => send('room.join', { code })}>
            {t('room.playToo')}
          </button>
        )}
        {!isHost && !room.takeover && (
          <AskFirst
            {...action}
            label={t('room.takeover.action')}
            question={rich('room.takeover.question', { name: names([room.host.name]) })}
            consequence={t('room.takeover.consequence')}
            confirm={t('room.takeover.confirm')}
            onConfirm={() => send('room.takeOver', {}, () => window.scrollTo(0, 0))}
          />
        )}
        {(!isHost || hasHeir) && (
          <AskFirst
            {...action}
            label={t('room.leave.action')}
            question={t('room.leave.question')}
            consequence={t(isHost ? 'room.leave.hostConsequence' : 'room.leave.consequence')}
            confirm={t('room.leave.confirm')}
            onConfirm={() => send('room.leave', {})}
          />
        )}
      </div>
      <ErrorLine error={action.error} />
    </section>
  );
}
