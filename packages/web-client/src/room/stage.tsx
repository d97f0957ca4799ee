import { Link } from '@parlour/client-kit/link.tsx';
import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Contest, formatName } from '../contest/names.ts';
import { placesOf, stepsOf } from '../contest/places.ts';
import { GameIcon, useFindGame } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { ContestForm } from './contest-form.tsx';
import { Countdown } from './countdown.tsx';
import { EndNight } from './end-night.tsx';
import { isInside, memberOf, runningContest, tableOf } from './membership.ts';
import { Progress } from './progress.tsx';
import { RoundButtons } from './round-buttons.tsx';
import { situationOf } from './situation.ts';
import { useMyId, useRoomAction, useServerTime } from './use-room.ts';

/** The top of a room's page: what is happening, and what its reader should do now. */
export function Stage({ room }: { room: Room }): VNode {
  const { t } = useTranslation();
  const myId = useMyId();
  const contest = runningContest(room);
  const inside = myId !== undefined && isInside(room, myId);
  const now = useServerTime();
  const table = tableOf(room, myId);

  return (
    <section class="card room-stage" aria-label={t('room.stage')}>
      {room.contest && <ContestName room={room} contest={room.contest} />}
      <div class="room-news" aria-live="polite">
        {!inside && <Outside room={room} />}
        {inside && contest && <h2>{t(situationOf(room, contest, myId, now))}</h2>}
        {inside && !contest && <Interval room={room} />}
        {contest && <Outlook room={room} contest={contest} />}
        <Takeover room={room} />
      </div>
      {table && (
        <Link to={`m/${table}`} class="button primary">
          {t('room.toTable')}
        </Link>
      )}
      {memberOf(room, myId)?.sittingOut && <PlayAgain room={room} />}
      {inside &&
        room.hostId === myId &&
        (contest ? <RoundButtons room={room} contest={contest} /> : <Pick room={room} />)}
    </section>
  );
}

function ContestName({ room, contest }: { room: Room; contest: Contest }): VNode {
  const { t } = useTranslation();
  const listing = useFindGame()(contest.game);
  return (
    <div class="room-contest-name">
      <GameIcon listing={listing} />
      <strong>{listing ? t(listing.name) : contest.game}</strong>
      <p>
        <span>{t(formatName(contest.format, listing))}</span>
        {contest.status === 'playing' ? <Progress room={room} contest={contest} /> : <span>{t('room.finished')}</span>}
      </p>
    </div>
  );
}

/** Before the first contest, and between two. */
function Interval({ room }: { room: Room }): VNode {
  const { t, rich, names } = useTranslation();
  const myId = useMyId();
  const mine = room.contest?.standings.find(({ playerId }) => playerId === myId);
  const isHost = room.hostId === myId;

  function headline(): string {
    const hasWinners = stepsOf(placesOf({ room })).length > 0;
    if (mine?.points && hasWinners) return t('room.now.placed', { place: mine.rank, points: mine.points });
    if (room.contest) return t('room.now.over');
    return t(isHost ? 'room.now.open' : 'room.now.in');
  }

  return (
    <>
      <h2>{headline()}</h2>
      {isHost ? (
        <p>{t('room.hostLead', { count: room.members.length })}</p>
      ) : (
        <p>{rich('room.memberLead', { name: names([room.host.name]) })}</p>
      )}
    </>
  );
}

/** My place, and what the contest is waiting for. */
function Outlook({ room, contest }: { room: Room; contest: Contest }): VNode {
  const { t, rich } = useTranslation();
  const myId = useMyId();
  const { nextRound, matches, standings, results } = contest;
  const mine = results.length > 0 && !contest.bracket && standings.find(({ playerId }) => playerId === myId);
  const round = contest.round + 1;

  function waitsFor(): VNode | string | null {
    if (room.paused) return <strong>{t('room.paused')}</strong>;
    if (nextRound?.at)
      return <Countdown until={nextRound.at} word={(time) => rich('room.nextRoundIn', { round, time })} />;
    if (nextRound) return t(room.hostId === myId ? 'room.nextRoundYours' : 'room.nextRoundByHand', { round });
    return matches.length > 0 && !tableOf(room, myId) ? t('room.stillPlaying', { count: matches.length }) : null;
  }

  return (
    <>
      {mine && <p>{t('room.myPlace', { place: mine.rank, count: standings.length })}</p>}
      <p class="room-outlook">{waitsFor()}</p>
    </>
  );
}

function Takeover({ room }: { room: Room }): VNode | null {
  const { rich, names } = useTranslation();
  const myId = useMyId();
  const { takeover } = room;
  if (!takeover || room.hostId === myId) return null;
  const key = takeover.playerId === myId ? 'room.takeover.mine' : 'room.takeover.theirs';
  const name = names([memberOf(room, takeover.playerId)?.player.name ?? '']);
  return (
    <p>
      <Countdown until={takeover.at} word={(time) => rich(key, { name, time })} />
    </p>
  );
}

/** For someone who has left, has been removed, or has only the room's address. */
function Outside({ room }: { room: Room }): VNode {
  const { t } = useTranslation();
  const myId = useMyId();
  const before = room.former.find(({ player }) => player.id === myId);
  const headline = before ? 'room.now.left' : 'room.now.outside';
  if (before?.removed) {
    return (
      <>
        <h2>{t('room.now.removed')}</h2>
        <Link to="" class="button">
          {t('site.toGames')}
        </Link>
      </>
    );
  }
  return (
    <>
      <h2>{t(headline)}</h2>
      {room.code === null || (room.locked && room.hostId !== myId) ? (
        <p>{t(room.locked ? 'room.door.locked' : 'room.door.askCode')}</p>
      ) : (
        <Link to={room.code} class="button primary">
          {t('room.join')}
        </Link>
      )}
    </>
  );
}

function PlayAgain({ room }: { room: Room }): VNode {
  const { t } = useTranslation();
  const { busy, error, send } = useRoomAction(room);
  return (
    <>
      <button
        type="button"
        class="button brass"
        aria-disabled={busy}
        onClick={() => send('room.sitOut', { sittingOut: false })}
      >
        {t('room.playAgain')}
      </button>
      {runningContest(room)?.format === 'arena' && <p class="hint">{t('room.arenaSitsOut')}</p>}
      <ErrorLine error={error} />
    </>
  );
}

function Pick({ room }: { room: Room }): VNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t(room.contest ? 'room.pickNext' : 'room.pick')}
      </button>
      {room.contestsPlayed > 0 && <EndNight room={room} />}
      {open && <ContestForm room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
