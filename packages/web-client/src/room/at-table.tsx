import { Link } from '@parlour/client-kit/link.tsx';
import type { Match, Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { hasLeft } from '../table/standing.ts';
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
  const { seat } = match;
  const isOver = match.status !== 'playing';
  const [sawItPlayed] = useState(!isOver);
  const [stays, setStays] = useState(false);
  // Whoever opens an old match came to see that one, but a phone may reload at its last table.
  const returns = isOver && (sawItPlayed || (seat !== null && room?.endedAt === null));
  const isOut = seat === null || hasLeft(match, seat);

  useEffect(() => {
    if (!returns || stays) return;
    const timer = setInterval(() => {
      // Nobody is carried off in the middle of something.
      if (!document.querySelector('dialog[open], input:focus, textarea:focus')) router.replace(`r/${roomId}`);
    }, resultMs);
    return () => clearInterval(timer);
  }, [returns, stays, router, roomId]);

  return (
    <>
      {(isOver || isOut) && (
        <Link to={`r/${roomId}`} class={isOver ? 'button primary' : 'button'}>
          {t('room.back')}
        </Link>
      )}
      {returns && (
        <button type="button" class="button" aria-disabled={stays} onClick={() => setStays(true)}>
          {t('room.stay')}
        </button>
      )}
      {room && <HostButton room={room} atTable />}
    </>
  );
}
