import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { Heading } from '../ui/heading.tsx';
import { Link } from '../ui/link.tsx';
import { ErrorLine } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Announcer } from './announcer.tsx';
import { Rematch } from './rematch.tsx';
import { Resign } from './resign.tsx';
import type { RoomProps } from './room.ts';
import { Seats } from './seats.tsx';
import { isViewersTurn } from './standing.ts';
import { StatusLine } from './status-line.tsx';
import { useMove } from './use-move.ts';
import './game-room.css';

const watchingNotes = { full: 'table.watchingFull', over: 'table.watchingOver', chosen: 'table.watching' } as const;

/** A match that has started: its board, and all that every game has round it. */
export function GameRoom(room: RoomProps): VNode {
  const { t } = useTranslation();
  const { match, presence, turnedAway, listing, game, client } = room;
  const { seat, view } = match;
  const { pending, error, play } = useMove(client, match);
  const yourTurn = isViewersTurn(match);
  const legal = yourTurn && seat !== null && pending === null ? game.legalMoves(view, seat) : [];
  useTitle(yourTurn ? t('table.titleYourTurn', { game: t(listing.name) }) : t(listing.name));

  return (
    <div class="game-room">
      <div class="game-room-title">
        <Heading>{t(listing.name)}</Heading>
        <p class="game-room-facts">
          {match.code && <span>{t('table.code', { code: match.code })}</span>}
          {presence && presence.spectators > 0 && <span>{t('table.spectators', { count: presence.spectators })}</span>}
        </p>
      </div>
      <Seats {...room} />
      <Announcer {...room} />
      <StatusLine match={match} />
      <div class="game-room-board table-top">
        <game.Board view={view} seat={seat} legal={legal} pending={pending} onMove={play} />
      </div>
      <div class="game-room-actions">
        <ErrorLine error={error} />
        {seat === null && <p class="muted">{t(watchingNotes[turnedAway ?? 'chosen'])}</p>}
        {match.status === 'playing' && seat !== null && <Resign {...room} />}
        <Rematch {...room} />
        {match.status !== 'playing' && (
          <Link to="" class="button">
            {t('table.newGame')}
          </Link>
        )}
      </div>
    </div>
  );
}
