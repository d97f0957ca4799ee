import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import type { RoomProps } from './room.ts';
import { winnersOf } from './standing.ts';
import './seats.css';

export function Seats({ match, presence, game }: RoomProps): VNode {
  const { t } = useTranslation();
  const winners = winnersOf(match);

  const seats = match.players.map((player, seat) => {
    const toMove = match.status === 'playing' && match.waitingFor.includes(seat);
    const connected = player?.kind === 'bot' || presence?.connected.includes(seat);
    return (
      <li key={seat} class="seat" data-open={!player} data-lit={toMove || winners.includes(seat)}>
        <span class="seat-mark">
          <game.SeatMark seat={seat} />
        </span>
        <div class="seat-text">
          <p class="seat-name">
            {player ? <bdi>{player.name}</bdi> : t('seat.open')}
            {seat === match.seat && <span class="seat-you"> {t('seat.you')}</span>}
          </p>
          {player && connected !== undefined && (
            <p class="seat-presence" data-connected={connected}>
              {t(connected ? 'seat.connected' : 'seat.away')}
            </p>
          )}
        </div>
        {toMove && <span class="seat-badge">{t('seat.toMove')}</span>}
        {winners.includes(seat) && <span class="seat-badge">{t('seat.winner')}</span>}
      </li>
    );
  });

  return (
    <ul class="seats" aria-label={t('seat.list')}>
      {seats}
    </ul>
  );
}
