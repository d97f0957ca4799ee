import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import type { GameListing } from '../games/game.ts';
import { findGame } from '../games/registry.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { seatsTwo } from '../lobby/seating.ts';
import type { Offer } from '../start/offers.ts';

interface Starting {
  readonly busy: boolean;
  onStart(offer: Offer, againstBots: boolean): void;
  onQueue(game: string): void;
}

/** The games that the server offers and this page can draw. */
export function GameList({ offers, ...starting }: Starting & { offers: readonly Offer[] }): VNode {
  const { t } = useTranslation();
  const cards = offers.flatMap((offer) => {
    const listing = findGame(offer.id);
    return listing ? [<GameCard key={offer.id} offer={offer} listing={listing} {...starting} />] : [];
  });
  return cards.length === 0 ? <p class="muted">{t('home.noGames')}</p> : <ul class="game-list">{cards}</ul>;
}

function GameCard({
  offer,
  listing,
  busy,
  onStart,
  onQueue,
}: Starting & { offer: Offer; listing: GameListing }): VNode {
  const { t } = useTranslation();
  const { id, seats } = offer;
  const shared = { 'aria-describedby': `game-${id}`, 'aria-disabled': busy };

  return (
    <li class="game-card">
      <div class="game-card-icon">
        <listing.Icon />
      </div>
      <div>
        <h3 id={`game-${id}`}>{t(listing.name)}</h3>
        <p>{t(listing.tagline)}</p>
        <p class="game-card-facts">
          <span>{t(seats.min === seats.max ? 'home.seats' : 'home.seatRange', seats)}</span>
          <Link to={`games/${id}`} aria-describedby={`game-${id}`}>
            {t('home.more')}
          </Link>
        </p>
      </div>
      <div class="game-card-actions">
        <button type="submit" class="button brass" onClick={() => onStart(offer, false)} {...shared}>
          {t(seats.max === 1 ? 'home.playAlone' : 'home.play')}
        </button>
        {seatsTwo(offer) && (
          <button type="button" class="button" onClick={() => onQueue(id)} {...shared}>
            {t('quick.title')}
          </button>
        )}
        {offer.bots && (
          <button type="button" class="button" onClick={() => onStart(offer, true)} {...shared}>
            {t('home.playComputer')}
          </button>
        )}
      </div>
    </li>
  );
}
