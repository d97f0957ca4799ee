import { Link } from '@parlour/client-kit/link.tsx';
import type { Match, Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { HostButton } from './host-button.tsx';
import { runningContest } from './membership.ts';
import { Progress } from './progress.tsx';

/** How long a result stays up before the page goes back to the room. */
const resultMs = 4000;

/** Among a table's facts: the way to its room, and how far the contest has got. */
export function RoomFacts({ roomId, room, match }: { roomId: string; room: Room | null; match: Match }): VNode {
  const { t } = useTranslation();
  const contest = room && runningContest(room);
  const isCurrent = contest && [...contest.matches, ...contest.results].some(({ matchId }) => matchId === match.id);
  return (
    <>
      {room && isCurrent && <Progress room={room} contest={contest} />}
      <Link to={`r/${roomId}`}>{t('room.standingsLink')}</Link>
    </>
  );
}

/** Among a table's controls. Whoever saw the match end goes back to the room, unless they choose to stay. */
export function RoomControls({ roomId, room, match }: { roomId: string; room: Room | null; match: Match }): VNode {
  const { t } = useTranslation();
  const { router } = useServices();
  const isOver = match.status !== 'playing';
  // Whoever opens an old match came to see that one.
  const [returns, setReturns] = useState(!isOver);

  useEffect(() => {
    if (!isOver || !returns) return;
    const timer = setInterval(() => {
      // The host may be in the middle of something.
      if (!document.querySelector('dialog[open]')) router.replace(`r/${roomId}`);
    }, resultMs);
    return () => clearInterval(timer);
  }, [isOver, returns, router, roomId]);

  return (
    <>
      {(isOver || match.seat === null) && (
        <Link to={`r/${roomId}`} class={isOver ? 'button primary' : 'button'}>
          {t('room.back')}
        </Link>
      )}
      {isOver && returns && (
        <button type="button" class="button" onClick={() => setReturns(false)}>
          {t('room.stay')}
        </button>
      )}
      {room && <HostButton room={room} atTable />}
    </>
  );
}
