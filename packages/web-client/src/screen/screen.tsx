import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Room } from '@parlour/protocol';
import { SessionClient } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { usePeople } from '../contest/names.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { titleOf } from '../room/title.ts';
import { useSiteStatus } from '../states/use-site-status.ts';
import { Failure, Spinner } from '../ui/notices.tsx';
import { Between } from './between.tsx';
import { Controls } from './controls.tsx';
import { Lobby } from './lobby.tsx';
import { Play } from './play.tsx';
import { Finale, Result } from './results.tsx';
import { type Show, ShowContext, useShow } from './show.ts';
import { Speakers } from './speakers.ts';
import { useSettled } from './timing.ts';
import { keepAwake } from './wake-lock.ts';
import './screen.css';

/** The move that ends a round stays on show for this long, which covers a board's own reveal. */
const lastMoveMs = 3000;
/** Moving to another node takes less than this, and should pass unnoticed. */
const graceMs = 1000;

/** A room as everyone in front of one display sees it. */
export function Screen({ roomId }: { roomId: string }): VNode {
  const { external } = useServices().session;
  const [client] = useState(() => new SessionClient(external));
  const [room, setRoom] = useState<Room | null>(null);
  const watching = useLoad(() => client.call('room.watch', { roomId }), [client, roomId]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const wake = (): void => client.wake();
    document.addEventListener('visibilitychange', wake, listening);
    window.addEventListener('online', wake, listening);
    client.on('room', setRoom);
    return () => {
      listening.abort();
      client.close();
    };
  }, [client]);

  if (room) return <Display room={room} client={client} />;
  return <main>{watching.state === 'failed' ? <Failure {...watching} /> : <Spinner />}</main>;
}

function Display({ room, client }: Pick<Show, 'room' | 'client'>): VNode {
  const translator = useTranslation();
  const { external } = useServices().session;
  const [speakers] = useState(() => new Speakers());
  const site = useLoad(() => client.call('site.get', {}), [client]);
  const title = translator.t('site.title', { page: titleOf(room, translator) });
  useEffect(() => speakers.connect(), [speakers]);
  useEffect(keepAwake, []);
  useEffect(() => {
    document.title = title;
  }, [title]);

  const show = {
    room,
    client,
    speakers,
    trouble: useTrouble(client),
    publicUrl: site.state === 'loading' ? null : site.state === 'ready' ? site.value.publicUrl : external.url,
    personOf: usePeople(room),
    now: useCallback(() => client.serverNow(), [client]),
  };
  return (
    <ShowContext.Provider value={show}>
      <main class="screen">
        <Stage />
        <Controls />
      </main>
    </ShowContext.Provider>
  );
}

function useTrouble(client: Show['client']): Show['trouble'] {
  const { t } = useTranslation();
  const { maintenance } = useSiteStatus(null);
  const [status, setStatus] = useState(client.status);
  useLayoutEffect(() => client.on('status', setStatus), [client]);
  const line = useSettled(status, status === 'reconnecting' ? graceMs : 0);
  if (line === 'reconnecting') return t('connection.lost');
  if (line === 'closed') return t('connection.closed');
  return maintenance && t('maintenance.banner');
}

function Stage(): VNode {
  const { contest, endedAt, contestsPlayed } = useShow().room;
  // An arena's tables come and go on one stage. In other formats each round has its own.
  const round = contest && `${contest.id} ${contest.format === 'arena' ? '' : contest.round}`;
  const live = contest?.status === 'playing' && !contest.nextRound ? round : null;
  const shown = useSettled(live, live ? 0 : lastMoveMs);

  if (endedAt !== null) return <Finale />;
  if (!contest) return <Lobby />;
  if (shown === round) return <Play key={round} contest={contest} />;
  return contest.status === 'playing' ? (
    <Between contest={contest} />
  ) : (
    <Result key={contestsPlayed} contest={contest} />
  );
}
