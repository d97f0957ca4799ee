import type { BoardModule } from '@parlour/board-kit/contract.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Match } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Counter } from '../contest/person.tsx';
import { Drawn } from '../games/drawn.tsx';
import type { GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { cueFor } from '../sound/cue.ts';
import { Board, useHost, usePlayerTags } from '../table/host.tsx';
import { usePacing } from '../table/pacing.ts';
import { foremostSeats } from '../table/roster.ts';
import { hasLeft, winnersOf } from '../table/standing.ts';
import { StatusLine } from '../table/status-line.tsx';
import { Clock } from './clock.tsx';
import { Fitted } from './fitted.tsx';
import { useShow } from './show.ts';
import './tile.css';

interface TileProps {
  readonly matchId: string;
  readonly listing: GameListing;
  readonly game: BoardModule;
  /** It is the only table on show. */
  readonly alone: boolean;
  onMove(matchId: string): void;
}

const silence = (): null => null;

/** One table: its players, its board in screen form, and how it stands. */
export function Tile(props: TileProps): VNode {
  const match = useMatch(props.matchId);
  return match ? <Table {...props} match={match} /> : <div class="screen-tile table-top" />;
}

/** Watches a match, and gives its bots the names that they have in the room. */
function useMatch(matchId: string): Match | null {
  const { client, room, personOf } = useShow();
  const [match, setMatch] = useState<Match | null>(null);
  useLoad(() => client.call('match.watch', { matchId }), [client, matchId]);
  useLayoutEffect(() => {
    const stop = client.on('match', (heard) => heard.id === matchId && setMatch(heard));
    return () => {
      stop();
      client.call('match.unwatch', { matchId }).catch(() => {});
    };
  }, [client, matchId]);

  const [seated] = useState(room.contest?.matches.find((table) => table.matchId === matchId)?.playerIds ?? []);
  return useMemo(() => {
    const players = match?.players.map((player, seat) => (seated[seat] ? personOf(seated[seat]) : player));
    return match && players ? { ...match, players } : null;
  }, [match, personOf]);
}

function Table({ match, listing, game, alone, onMove }: TileProps & { match: Match }): VNode {
  const { t } = useTranslation();
  const { speakers, now } = useShow();
  const { shown, told } = usePacing(match, game);
  const winners = winnersOf(told);
  const { drawPlayer, tags } = usePlayerTags((seat) => (
    <div class="seat-tag screen-tag">
      <bdi>{told.players[seat]?.name}</bdi>
      {winners.includes(seat) && <span class="seat-badge">{t('seat.winner')}</span>}
    </div>
  ));
  const host = useHost(shown, { now, drawPlayer, replay: false });
  const isSolo = told.players.length === 1;
  const boardCounts = game.showsClock && match.seconds !== undefined;

  const before = useRef<Match>(undefined);
  useEffect(() => {
    const cue = cueFor(before.current, told);
    before.current = told;
    if (cue) onMove(told.id);
    // The moves of six tables at once would be a clatter.
    if (cue === 'end' || (cue && alone)) speakers.play(cue);
  }, [told]);

  return (
    <div
      class="screen-tile table-top"
      data-alone={alone}
      data-seats={!game.showsSeats && !isSolo}
      data-duel={told.players.length === 2 && !game.showsSeats}
    >
      {!game.showsSeats && <Seats match={told} listing={listing} game={game} most={alone ? 8 : 2} />}
      <Fitted>
        <Board
          listing={listing}
          game={game}
          host={{ ...host, form: 'screen', audio: alone ? speakers.audio : silence }}
        />
      </Fitted>
      {!isSolo && !(game.showsEnding && game.showsClock && (boardCounts || match.deadline === null)) && (
        <div class="screen-status">
          {!game.showsEnding && (alone || told.waitingFor.length < 2) && <StatusLine match={told} />}
          {match.deadline !== null && !boardCounts && <Clock until={match.deadline} label={t('clock.label')} />}
        </div>
      )}
      {tags}
    </div>
  );
}

function Seats({
  match,
  listing,
  game,
  most,
}: Pick<TileProps, 'listing' | 'game'> & { match: Match; most: number }): VNode {
  const { t } = useTranslation();
  const { players, status, waitingFor } = match;
  const lit = players.length === 1 ? [] : status === 'playing' ? waitingFor : winnersOf(match);
  const seats = foremostSeats(match, players.length > most ? most - 1 : most);
  return (
    <ul class="screen-seats" aria-label={t('seat.list')} data-over={status !== 'playing'}>
      {seats.map((seat) => {
        const player = players[seat];
        return (
          <li key={seat} data-lit={lit.includes(seat)} data-out={players.length > 1 && hasLeft(match, seat)}>
            {game.drawSeatMark && players.length > 1 ? (
              <span class="screen-mark">
                <Drawn listing={listing} draw={game.drawSeatMark} given={{ seat }} />
              </span>
            ) : (
              player && <Counter player={player} />
            )}
            <bdi>{player?.name}</bdi>
          </li>
        );
      })}
      {seats.length < players.length && (
        <li class="screen-more">{t('contest.more', { count: players.length - seats.length })}</li>
      )}
    </ul>
  );
}
