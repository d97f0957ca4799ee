import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from '../app/lazy.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Dialog } from '../ui/dialog.tsx';
import { isInside } from './membership.ts';
import { useMyId } from './use-room.ts';

const HostPanel = lazy(async () => (await import('./host-panel.tsx')).HostPanel);

/** Opens the host's controls over the page, so that a host who plays need not leave their table. */
export function HostButton({ room, atTable = false }: { room: Room; atTable?: boolean }): VNode | null {
  const { t } = useTranslation();
  const myId = useMyId();
  const [open, setOpen] = useState(false);
  if (room.hostId !== myId || !isInside(room, myId)) return null;
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('room.host.open')}
      </button>
      {open && (
        <Dialog title={t('room.host.open')} onClose={() => setOpen(false)}>
          <HostPanel room={room} listsPeople={atTable} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
