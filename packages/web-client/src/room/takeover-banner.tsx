import { useStore } from '@parlour/client-kit/store.ts';
import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { Countdown } from './countdown.tsx';
import { memberOf } from './membership.ts';
import { useMyId, useRoomAction } from './use-room.ts';
import './takeover-banner.css';

/** Lets a host refuse a takeover, on whichever page they are. */
export function TakeoverBanner(): VNode | null {
  const room = useStore(useServices().rooms.mine);
  const myId = useMyId();
  return room?.takeover && room.hostId === myId ? <Prompt room={room} {...room.takeover} /> : null;
}

function Prompt({ room, playerId, at }: { room: Room; playerId: string; at: number }): VNode {
  const { t, rich, names } = useTranslation();
  const { busy, error, send } = useRoomAction(room);
  const name = names([memberOf(room, playerId)?.player.name ?? '']);
  return (
    <div class="takeover-banner" role="alert">
      <p class="banner">
        <span>
          <Countdown until={at} word={(time) => rich('room.takeover.asked', { name, time })} />
        </span>
        <button
          type="button"
          class="button brass"
          aria-disabled={busy}
          onClick={() => send('room.handOver', { playerId: room.hostId })}
        >
          {t('room.takeover.refuse')}
        </button>
      </p>
      <ErrorLine error={error} />
    </div>
  );
}
