import { useAction } from '@parlour/client-kit/use-action.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { MatchClock } from '../clock/match-clock.tsx';
import { Drawn } from '../games/drawn.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { useMyId } from '../room/use-room.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorLine, RetryButton, Spinner } from '../ui/notices.tsx';
import type { RoomProps } from './room.ts';
import './take-down.css';

/** The host's way to look at what was written or drawn, and to take it down. Nobody else sees it. */
export function TakeDown({ night, ...table }: RoomProps & { night: Room | null }): VNode | null {
  const { t } = useTranslation();
  const myId = useMyId();
  const [isOpen, setOpen] = useState(false);
  const { match, game, client } = table;
  const isInvited = match.status === 'playing' && game.invitesCheck?.(match.view) === true;
  // It closes again too, or it would hide what the host has to do next as a player.
  useLayoutEffect(() => setOpen(isInvited), [isInvited]);
  const isHost = match.roomId ? night !== null && night.hostId === myId : match.seat === 0;
  if (!isHost || !table.listing.listsWritten) return null;
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('takeDown.open')}
      </button>
      {isOpen && (
        <Dialog title={t('takeDown.open')} onClose={() => setOpen(false)}>
          {isInvited && <MatchClock match={match} now={() => client.serverNow()} />}
          <Items {...table} />
        </Dialog>
      )}
    </>
  );
}

function Items(table: RoomProps): VNode {
  const { t } = useTranslation();
  const { client, match } = table;
  // It is read again only when asked, so that nothing moves under a finger.
  const [readings, setReadings] = useState(0);
  const loading = useLoad(() => client.call('match.written', { matchId: match.id }), [client, match.id, readings]);
  return (
    <>
      <p class="hint">{t('takeDown.hint')}</p>
      <button type="button" class="button" onClick={() => setReadings(readings + 1)}>
        {t('takeDown.refresh')}
      </button>
      {loading.state === 'loading' && <Spinner />}
      {loading.state === 'failed' && (
        <>
          <ErrorLine error={loading.error} />
          <RetryButton retry={loading.retry} />
        </>
      )}
      {loading.state === 'ready' &&
        (loading.value.items.length === 0 ? (
          <p>{t('takeDown.nothing')}</p>
        ) : (
          <ul class="take-down-list">
            {loading.value.items.map((item) => (
              <Item key={item.id} item={item} {...table} />
            ))}
          </ul>
        ))}
    </>
  );
}

type ItemProps = RoomProps & { readonly item: { id: string; content: unknown } };

function Item({ item: { id: itemId, content }, client, match, listing, game }: ItemProps): VNode {
  const { t } = useTranslation();
  const { busy, error, run } = useAction();
  const [isDown, setDown] = useState(false);
  const contentId = useId();

  function takeDown(): void {
    if (!isDown) run(() => client.call('match.takeDown', { matchId: match.id, itemId }).then(() => setDown(true)));
  }

  function show(): VNode {
    if (typeof content !== 'string' && game.drawWritten)
      return <Drawn listing={listing} draw={game.drawWritten} given={{ content }} />;
    return <p dir="auto">{typeof content === 'string' ? content : JSON.stringify(content)}</p>;
  }

  return (
    <li>
      <div id={contentId}>{!isDown && show()}</div>
      <button
        type="button"
        class={isDown ? 'button' : 'button danger'}
        aria-describedby={contentId}
        aria-disabled={busy || isDown}
        aria-live="polite"
        onClick={takeDown}
      >
        {t(isDown ? 'takeDown.done' : 'takeDown.action')}
      </button>
      <ErrorLine error={error} />
    </li>
  );
}
