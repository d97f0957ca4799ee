import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import type { Contest } from '../contest/names.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { useRoomAction } from './use-room.ts';

/** How a host sets the pace of a contest. */
export function RoundButtons({ room, contest }: { room: Room; contest: Contest }): VNode {
  const { t } = useTranslation();
  const { busy, error, send } = useRoomAction(room);
  const { paused } = room;
  const round = contest.round + 1;
  return (
    <>
      <div class="room-buttons">
        {contest.nextRound && !paused && (
          <button
            type="button"
            class="button primary"
            aria-disabled={busy}
            onClick={() => send('room.startRound', { contestId: contest.id, round })}
          >
            {t('room.host.startRound', { round })}
          </button>
        )}
        <button
          type="button"
          class={paused ? 'button primary' : 'button'}
          aria-disabled={busy}
          onClick={() => send('room.set', { paused: !paused })}
        >
          {t(paused ? 'room.host.resume' : 'room.host.pause')}
        </button>
      </div>
      <ErrorLine error={error} />
    </>
  );
}
