import { useStore } from '@parlour/client-kit/store.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { Invitation } from './invitation.tsx';
import type { RoomProps } from './room.ts';

/** The code by which someone could still join a match that has started. */
function lateCodeOf({ match, listing }: RoomProps): string | null {
  const hasRoom = listing.joinsLate && !match.rated && !match.roomId && match.players.length < listing.seats.max;
  return hasRoom && match.status === 'playing' ? match.code : null;
}

/** Lets a spectator into a game that takes latecomers. */
export function LateJoin(room: RoomProps): VNode | null {
  const { t } = useTranslation();
  const { router, session } = useServices();
  const account = useStore(session.account);
  const { busy, error, run } = useAction();
  const code = lateCodeOf(room);
  if (code === null || room.match.seat !== null) return null;

  // The code's own page asks for a name.
  const join = (): void => (account?.unnamed ? router.go(code) : run(() => room.client.call('match.join', { code })));
  return (
    <>
      <button type="button" class="button primary" aria-disabled={busy} onClick={join}>
        {t('table.joinLate')}
      </button>
      <ErrorLine error={error} />
    </>
  );
}

export function LateInvitation(room: RoomProps): VNode | null {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const code = lateCodeOf(room);
  if (code === null || room.match.seat === null) return null;
  return (
    <>
      <button type="button" class="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t('table.invite')}
      </button>
      {open && <Invitation code={code} />}
    </>
  );
}
