import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { Rating } from '../leaderboards/rating.tsx';
import { useRatings } from '../leaderboards/use-ratings.ts';
import { ProfileLink } from '../profile/profile-link.tsx';
import { Bubble } from '../reactions/reactions.tsx';
import type { Said } from '../reactions/use-reactions.ts';
import type { RoomProps } from './room.ts';
import { winnersOf } from './standing.ts';
import './seats.css';

interface SeatsProps extends Pick<RoomProps, 'match' | 'presence' | 'game'> {
  /** In a replay, nobody is present or away. */
  readonly past?: boolean;
  readonly said?: readonly Said[];
}

export function Seats({ match, presence, game, past, said }: SeatsProps): VNode {
  const { t } = useTranslation();
  const winners = game.showsEnding ? [] : winnersOf(match);
  const started = match.view !== null;
  const ratings = useRatings(match, match.rated || !past);

  const seats = match.players.map((player, seat) => {
    const toMove = !game.showsEnding && match.status === 'playing' && match.waitingFor.includes(seat);
    const connected = player?.kind === 'bot' || presence?.connected.includes(seat);
    const onVacation = match.status === 'playing' && match.onVacation.includes(seat);
    const whereabouts = onVacation ? 'seat.onVacation' : connected ? 'seat.connected' : 'seat.away';
    const dropped = started && game.isDropped?.(match.view, seat);
    const rating = ratings.find(({ playerId }) => playerId === player?.id);
    const reaction = said?.find((other) => other.seat === seat);
    return (
      <li key={seat} class="seat" data-open={!player} data-lit={toMove || winners.includes(seat)}>
        <span class="seat-mark">
          <game.SeatMark seat={seat} />
        </span>
        <div class="seat-text">
          <p class="seat-name">
            {player ? <ProfileLink player={player} /> : t('seat.open')}
            {seat === match.seat && <span class="seat-you"> {t('seat.you')}</span>}
          </p>
          {rating && (
            <p class="hint">
              <Rating {...rating} />
            </p>
          )}
          {player && !past && (onVacation || connected !== undefined) && (
            <p class="seat-presence" data-connected={connected} data-on-vacation={onVacation}>
              <span>{t(whereabouts)}</span>
            </p>
          )}
        </div>
        {dropped && <span class="seat-badge seat-out">{t('seat.dropped')}</span>}
        {toMove && <span class="seat-badge">{t('seat.toMove')}</span>}
        {winners.includes(seat) && <span class="seat-badge">{t('seat.winner')}</span>}
        {reaction && <Bubble key={reaction.key} said={reaction} />}
      </li>
    );
  });

  return (
    <ul class="seats" aria-label={t('seat.list')}>
      {seats}
    </ul>
  );
}
