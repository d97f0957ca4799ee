import { Link } from '@parlour/client-kit/link.tsx';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { Chat } from '../chat/chat.tsx';
import { MatchClock } from '../clock/match-clock.tsx';
import { Drawn } from '../games/drawn.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { ReactionBar } from '../reactions/reactions.tsx';
import { useReactions } from '../reactions/use-reactions.ts';
import { RoomControls, RoomFacts } from '../room/at-table.tsx';
import { useRoomOf } from '../room/use-room.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Announcer } from './announcer.tsx';
import { FairDeal } from './fair-deal.tsx';
import { Board, useBest, useHost, usePlayerTags } from './host.tsx';
import { LateInvitation, LateJoin } from './late-join.tsx';
import { usePacing } from './pacing.ts';
import { PauseNote } from './pause-note.tsx';
import { Rematch } from './rematch.tsx';
import { Resign } from './resign.tsx';
import type { RoomProps } from './room.ts';
import { Seats, useSeatTags } from './seats.tsx';
import { hasLeft, isViewersTurn } from './standing.ts';
import { StatusLine } from './status-line.tsx';
import { TableLayout } from './table-layout.tsx';
import { TakeDown } from './take-down.tsx';
import { useMove } from './use-move.ts';

const watchingNotes = { full: 'table.watchingFull', over: 'table.watchingOver', chosen: 'table.watching' } as const;

/** A match that has started: its board, and all that every game has round it. */
export function GameRoom(room: RoomProps): VNode {
  const { t } = useTranslation();
  const { match, presence, listing, game, client } = room;
  const { seat, roomId } = match;
  const night = useRoomOf(match);
  const { shown, told } = usePacing(match, game);
  const { error, ...mover } = useMove(room, shown);
  const reactions = useReactions(client, match.id);
  const resigning = useAction();
  const now = useCallback(() => client.serverNow(), [client]);
  const yourTurn = isViewersTurn(shown);
  useTitle(yourTurn ? t('table.titleYourTurn', { game: t(listing.name) }) : t(listing.name));
  const seating = { match: told, presence, listing, game, said: reactions.said };
  const { drawPlayer, tags } = usePlayerTags(useSeatTags(seating));
  const host = useHost(shown, { now, drawPlayer, replay: false });
  const toldHost = useHost(told, { now, drawPlayer, replay: false });
  const best = useBest(room);
  const resign = useCallback(
    () => resigning.run(() => client.call('match.resign', { matchId: match.id })),
    [client, match.id],
  );
  const playing = told.status === 'playing';
  const dropped = playing && seat !== null && hasLeft(told, seat);
  const leaving = playing && seat !== null && !dropped && <Resign {...room} match={told} />;

  return (
    <TableLayout
      wide={game.wide}
      title={t(listing.name)}
      facts={
        <>
          {match.rated && <span>{t('lobby.rated')}</span>}
          {roomId && <RoomFacts roomId={roomId} room={night} match={match} />}
          {!roomId && match.code && <span>{t('table.code', { code: match.code })}</span>}
          {/* In a room the count would come and go with the shared screen, and move the board. */}
          {!roomId && presence && presence.spectators > 0 && (
            <span>{t('table.spectators', { count: presence.spectators })}</span>
          )}
          <Chat room={night} match={match} />
        </>
      }
      seats={!game.showsSeats && <Seats {...seating} />}
      status={
        <>
          {!game.showsEnding && <StatusLine match={told} />}
          {!(game.showsClock && match.seconds !== undefined) && <MatchClock match={match} now={now} />}
          <PauseNote match={match} byHost={night?.paused} />
        </>
      }
      board={<Board listing={listing} game={game} host={{ ...host, ...mover, best, resign }} />}
      controls={
        <>
          <ErrorLine error={error ?? resigning.error} />
          {seat === null && <p class="muted">{t(watchingNotes[room.turnedAway ?? 'chosen'])}</p>}
          <LateJoin {...room} />
          {dropped && <p role="alert">{t('table.dropped')}</p>}
          {!game.wide && leaving}
          {roomId ? <RoomControls roomId={roomId} room={night} match={told} /> : <Rematch {...room} match={told} />}
        </>
      }
    >
      {tags}
      <Announcer listing={listing} game={game} host={toldHost} />
      {!playing && (
        <Link to={`m/${match.id}/replay`} class="button">
          {t('replay.open')}
        </Link>
      )}
      {(!playing || dropped) && !roomId && (
        <Link to="" class="button">
          {t('table.newGame')}
        </Link>
      )}
      <TakeDown {...room} night={night} />
      <LateInvitation {...room} />
      <ReactionBar {...room} {...reactions} />
      <Drawn listing={listing} draw={game.drawAside} given={toldHost} />
      {game.wide && leaving}
      <FairDeal match={told} />
      <Link to={`report?match=${match.id}`} class="game-room-report">
        {t('report.fromTable')}
      </Link>
    </TableLayout>
  );
}
