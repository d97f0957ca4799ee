import type { Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import { BotName } from '../bots/bot-name.tsx';
import { Drawn } from '../games/drawn.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Rating } from '../leaderboards/rating.tsx';
import { useRatings } from '../leaderboards/use-ratings.ts';
import { ProfileLink } from '../profile/profile-link.tsx';
import { Bubble } from '../reactions/reactions.tsx';
import type { Said } from '../reactions/use-reactions.ts';
import type { RoomProps } from './room.ts';
import { winnersOf } from './standing.ts';
import './seats.css';

interface SeatsProps extends Pick<RoomProps, 'match' | 'presence' | 'listing' | 'game'> {
  /** In a replay, nobody is present or away. */
  readonly past?: boolean;
  readonly said?: readonly Said[];
}

interface SeatProps extends SeatsProps {
  readonly seat: number;
}

function drawSeatNumber(element: HTMLElement, { seat }: { seat: number }): void {
  element.innerHTML = `<span class="seat-number" aria-hidden="true">${seat + 1}</span>`;
}

/** Who is at the table. */
export function Seats(props: SeatsProps): VNode {
  const { t } = useTranslation();
  const { match, listing, game, said } = props;
  const winners = game.showsEnding ? [] : winnersOf(match);
  const ratingOf = useRatingLabels(props, true);

  const seats = match.players.map((player, seat) => {
    const toMove = !game.showsEnding && match.status === 'playing' && match.waitingFor.includes(seat);
    const dropped = match.status === 'playing' && match.forfeits?.some(({ seats }) => seats.includes(seat));
    const reaction = said?.find((other) => other.seat === seat);
    return (
      <li key={seat} class="seat" data-open={!player} data-lit={toMove || winners.includes(seat)}>
        <span class="seat-mark">
          <Drawn listing={listing} draw={game.drawSeatMark ?? drawSeatNumber} given={{ seat }} />
        </span>
        <div class="seat-text">
          <p class="seat-name">{player ? <ProfileLink player={player} /> : t('seat.open')}</p>
          <p class="seat-details">
            {seat === match.seat && <span> {t('seat.you')} </span>}
            {ratingOf(player)}
            <Presence {...props} seat={seat} />
          </p>
        </div>
        {dropped && <span class="seat-badge seat-out">{t('seat.dropped')}</span>}
        {toMove && <span class="seat-badge">{t('seat.toMove')}</span>}
        {winners.includes(seat) && <span class="seat-badge">{t('seat.winner')}</span>}
        {reaction && <Bubble key={reaction.key} said={reaction} />}
      </li>
    );
  });

  return (
    <ul class="seats" aria-label={t('seat.list')} data-crowded={seats.length > 4}>
      {seats}
    </ul>
  );
}

/** For a board that shows the seats itself: what `Seats` says of a player, in one line. */
export function useSeatTags(props: SeatsProps): (seat: number, ownName?: string) => VNode {
  const { t } = useTranslation();
  const { match, game, said } = props;
  const ratingOf = useRatingLabels(props, game.showsSeats === true);

  return (seat, ownName) => {
    const player = match.players[seat] ?? null;
    const own = seat === match.seat;
    const reaction = said?.find((other) => other.seat === seat);
    const name = player?.kind === 'bot' ? <BotName name={player.name} /> : player && <ProfileLink player={player} />;
    return (
      <div class="seat-tag" title={player?.name}>
        {!own && player?.kind !== 'bot' && <Presence {...props} seat={seat} />}
        {own && ownName ? <span>{ownName}</span> : name}
        {ratingOf(player)}
        {winnersOf(match).includes(seat) && <span class="seat-badge">{t('seat.winner')}</span>}
        {reaction && <Bubble key={reaction.key} said={reaction} />}
      </div>
    );
  };
}

function useRatingLabels({ match, past }: SeatsProps, wanted: boolean): (player: Player | null) => VNode | null {
  const ratings = useRatings(match, wanted && (match.rated || !past));
  return (player) => {
    const found = ratings.find(({ playerId }) => playerId === player?.id);
    if (!found) return null;
    if (match.status !== 'playing') return <Rating {...found} />;
    // Halfway through a replay, the change would give the result away.
    return <Rating rating={found.rating - (found.change ?? 0)} provisional={found.provisional} />;
  };
}

function Presence({ match, presence, past, seat }: SeatProps): VNode | null {
  const { t } = useTranslation();
  const player = match.players[seat];
  const connected = player?.kind === 'bot' || presence?.connected.includes(seat);
  const onVacation = match.status === 'playing' && match.onVacation.includes(seat);
  if (!player || past || (!onVacation && connected === undefined)) return null;
  const whereabouts = t(onVacation ? 'seat.onVacation' : connected ? 'seat.connected' : 'seat.away');
  return (
    <span class="seat-presence" title={whereabouts} data-connected={connected && !onVacation}>
      <span>{whereabouts}</span>
    </span>
  );
}
