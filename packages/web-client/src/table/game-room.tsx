import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { IdleClock } from '../clock/idle-clock.tsx';
import { TurnClock } from '../clock/turn-clock.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { ReactionBar } from '../reactions/reactions.tsx';
import { useReactions } from '../reactions/use-reactions.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Announcer } from './announcer.tsx';
import { FairDeal } from './fair-deal.tsx';
import { usePacing } from './pacing.ts';
import { PauseNote } from './pause-note.tsx';
import { Rematch } from './rematch.tsx';
import { Resign } from './resign.tsx';
import type { RoomProps } from './room.ts';
import { Seats } from './seats.tsx';
import { isViewersTurn, namesOf } from './standing.ts';
import { StatusLine } from './status-line.tsx';
import { useMove } from './use-move.ts';
import './game-room.css';

const watchingNotes = { full: 'table.watchingFull', over: 'table.watchingOver', chosen: 'table.watching' } as const;

/** A match that has started: its board, and all that every game has round it. */
export function GameRoom(room: RoomProps): VNode {
  const { t, names } = useTranslation();
  const { match, presence, listing, game, client } = room;
  const { seat, deadline, turnSeconds } = match;
  const { shown, told } = usePacing(match, game);
  const { pending, error, play } = useMove(client, match);
  const reactions = useReactions(client, match.id);
  const resigning = useAction();
  const now = useCallback(() => client.serverNow(), [client]);
  const yourTurn = isViewersTurn(shown);
  const mayMove = yourTurn && seat !== null && pending === null && !match.onVacation.includes(seat);
  useTitle(yourTurn ? t('table.titleYourTurn', { game: t(listing.name) }) : t(listing.name));

  return (
    <div class="game-room">
      <div class="game-room-title">
        <Heading>{t(listing.name)}</Heading>
        <p class="game-room-facts">
          {match.rated && <span>{t('lobby.rated')}</span>}
          {match.code && <span>{t('table.code', { code: match.code })}</span>}
          {presence && presence.spectators > 0 && <span>{t('table.spectators', { count: presence.spectators })}</span>}
        </p>
      </div>
      <Seats match={told} presence={presence} game={game} said={reactions.said} />
      <Announcer match={told} game={game} />
      <div class="game-room-status">
        {!game.showsEnding && <StatusLine match={told} />}
        {turnSeconds !== null && deadline !== null && (
          <TurnClock deadline={deadline} turnSeconds={turnSeconds} yourTurn={yourTurn} now={now} />
        )}
        <IdleClock match={match} now={now} />
        <PauseNote match={match} />
      </div>
      <div class="game-room-board table-top">
        <game.Board
          view={shown.view}
          seat={seat}
          legal={mayMove ? game.legalMoves(shown.view, seat) : []}
          pending={pending}
          over={shown.status !== 'playing'}
          replay={false}
          game={match.game}
          client={client}
          nameOf={(other) => names(namesOf(match, [other]))}
          now={now}
          onMove={play}
          onResign={() => resigning.run(() => client.call('match.resign', { matchId: match.id }))}
        />
      </div>
      <div class="game-room-actions">
        <ErrorLine error={error ?? resigning.error} />
        <Actions {...room} match={told} />
        <ReactionBar {...room} {...reactions} />
        <FairDeal match={told} />
        <Link to={`report?match=${match.id}`} class="game-room-report">
          {t('report.fromTable')}
        </Link>
      </div>
    </div>
  );
}

function Actions(room: RoomProps): VNode {
  const { t } = useTranslation();
  const { match, turnedAway, game } = room;
  const { seat } = match;
  const playing = match.status === 'playing';
  const dropped = playing && seat !== null && game.isDropped?.(match.view, seat);

  return (
    <>
      {seat === null && <p class="muted">{t(watchingNotes[turnedAway ?? 'chosen'])}</p>}
      {dropped && <p role="alert">{t('table.dropped')}</p>}
      {playing && seat !== null && !dropped && <Resign {...room} />}
      <Rematch {...room} />
      {!playing && (
        <Link to={`m/${match.id}/replay`} class="button">
          {t('replay.open')}
        </Link>
      )}
      {(!playing || dropped) && (
        <Link to="" class="button">
          {t('table.newGame')}
        </Link>
      )}
    </>
  );
}
