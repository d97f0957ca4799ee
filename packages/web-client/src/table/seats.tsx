import { choiceOf } from '@parlour/board-kit/labels.ts';
import type { MessageKey } from '@parlour/messages';
import type { Match, Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BotName } from '../bots/bot-name.tsx';
import { Drawn } from '../games/drawn.tsx';
import { useWording } from '../games/options.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Rating } from '../leaderboards/rating.tsx';
import { useRatings } from '../leaderboards/use-ratings.ts';
import { ProfileLink } from '../profile/profile-link.tsx';
import { Bubble } from '../reactions/reactions.tsx';
import type { Said } from '../reactions/use-reactions.ts';
import type { RoomProps } from './room.ts';
import { foremostSeats, isLarge } from './roster.ts';
import { hasLeft, winnersOf } from './standing.ts';
import './seats.css';

interface SeatsProps extends Pick<RoomProps, 'match' | 'presence' | 'listing' | 'game'> {
  /** In a replay, nobody is present or away. */
  readonly past?: boolean;
  readonly said?: readonly Said[];
}

interface SeatProps extends SeatsProps {
  readonly seat: number;
}

/** Where the seats take their height from the board. */
const smallScreen = '(max-width: 56rem), (max-height: 34rem)';

function drawSeatNumber(element: HTMLElement, { seat }: { seat: number }): void {
  element.innerHTML = `<span class="seat-number" aria-hidden="true">${seat + 1}</span>`;
}

/** Who is at the table. Where they would crowd out the board, it shows the foremost and a button for the rest. */
export function Seats(props: SeatsProps): VNode {
  const { t } = useTranslation();
  const { match, said = [] } = props;
  const [showsAll, setShowsAll] = useState(false);
  const ratingOf = useRatingLabels(props, true);

  const all = [...match.players.keys()];
  const waiting = match.status === 'waiting';
  const room = matchMedia(smallScreen).matches ? 4 : 6;
  const folds = !waiting && all.length > room;
  const taken = all.filter((seat) => match.players[seat] !== null);
  const sumsOpenSeats = waiting && isLarge(match);
  const speaking = said.map(({ seat }) => seat);
  const shown = sumsOpenSeats ? taken : folds && !showsAll ? foremostSeats(match, room - 1, speaking) : all;
  const rest = folds && (
    <li key="rest" class="seat seat-rest">
      <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        {t(showsAll ? 'seat.showFewer' : 'seat.showAll', { count: all.length })}
      </button>
    </li>
  );
  const seats = shown.map((seat) => (
    <Seat key={seat} {...props} seat={seat} rating={ratingOf(match.players[seat] ?? null)} />
  ));

  return (
    <ul class="seats" aria-label={t('seat.list')} data-crowded={all.length > 4}>
      {/* The button stays in its place when the list opens. */}
      {[...seats.slice(0, room - 1), rest, ...seats.slice(room - 1)]}
      {sumsOpenSeats && (
        <li class="seat seat-rest" data-open>
          {t('seat.openCount', { count: all.length - taken.length })}
        </li>
      )}
    </ul>
  );
}

function Seat({ rating, ...props }: SeatProps & { rating: VNode | null }): VNode {
  const { t } = useTranslation();
  const { match, listing, game, said, seat } = props;
  const wording = useWording(listing);
  const player = match.players[seat];
  const badge = game.showsEnding ? null : badgeOf(match, seat);
  const reaction = said?.find((other) => other.seat === seat);
  const teams = match.result?.teams ?? [];
  const team = teams[seat];

  return (
    <li class="seat" data-open={!player} data-lit={badge !== null && badge !== 'seat.dropped'}>
      <span class="seat-mark">
        <Drawn listing={listing} draw={game.drawSeatMark ?? drawSeatNumber} given={{ seat }} />
      </span>
      <div class="seat-text">
        <p class="seat-name">{player ? <ProfileLink player={player} /> : t('seat.open')}</p>
        <p class="seat-details">
          {seat === match.seat && <span> {t('seat.you')} </span>}
          {rating}
          {typeof team === 'string' && <span> {choiceOf(wording, 'team', team)} </span>}
          {typeof team === 'number' && <span> {t('seat.team', { number: teams.includes(0) ? team + 1 : team })} </span>}
          {match.substitutes?.includes(seat) ? <span>{t('seat.substituted')}</span> : <Presence {...props} />}
        </p>
      </div>
      {badge && <span class={badge === 'seat.dropped' ? 'seat-badge seat-out' : 'seat-badge'}>{t(badge)}</span>}
      {reaction && <Bubble key={reaction.key} said={reaction} />}
    </li>
  );
}

function badgeOf(match: Match, seat: number): MessageKey | null {
  if (match.status !== 'playing') return winnersOf(match).includes(seat) ? 'seat.winner' : null;
  const byBot = match.players[seat]?.kind === 'bot' || match.substitutes?.includes(seat);
  if (hasLeft(match, seat) && !byBot) return 'seat.dropped';
  if (!match.waitingFor.includes(seat)) return null;
  return byBot ? 'seat.thinking' : 'seat.toMove';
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
