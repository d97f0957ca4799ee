import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Invitation } from '../table/invitation.tsx';
import { ErrorLine } from '../ui/notices.tsx';
import { useMyId, useRoomAction } from './use-room.ts';

/** The ways in: for people, and for a shared screen. */
export function RoomInvitation({ room }: { room: Room }): VNode {
  const { t } = useTranslation();
  const { router } = useServices();
  const { busy, error, send } = useRoomAction(room);
  const isHost = useMyId() === room.hostId;
  const { code, codeHidden, locked } = room;

  return (
    <section class="room-invitation" aria-label={t('room.invitation')}>
      {code === null || codeHidden ? (
        <p class="table-top room-hidden-code">{t('room.codeHidden')}</p>
      ) : (
        <Invitation code={code} to="room" />
      )}
      {locked && <p class="hint">{t('room.locked')}</p>}
      <div class="room-buttons">
        <a class="button" href={router.href(`screen/r/${room.id}`)} target="_blank" rel="noopener">
          {t('room.openScreen')}
        </a>
        {isHost && (
          <button
            type="button"
            class="button"
            aria-disabled={busy}
            onClick={() => send('room.set', { codeHidden: !codeHidden })}
          >
            {t(codeHidden ? 'room.showCode' : 'room.hideCode')}
          </button>
        )}
      </div>
      <ErrorLine error={error} />
      <p class="hint">{t('room.screenHint')}</p>
    </section>
  );
}
