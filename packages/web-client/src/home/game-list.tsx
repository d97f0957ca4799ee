import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { GameIcon, type GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { hasQuickMatch } from '../lobby/seating.ts';

interface Starting {
  readonly busy: boolean;
  onStart(offer: GameListing, againstBots: boolean): void;
  onQueue(game: string): void;
}

/** The games that the server offers. */
export function GameList({ offers, ...starting }: Starting & { offers: readonly GameListing[] }): VNode {
  const { t } = useTranslation();
  const cards = offers.map((listing) => <GameCard key={listing.id} listing={listing} {...starting} />);
  return cards.length === 0 ? <p class="muted">{t('home.noGames')}</p> : <ul class="game-list">{cards}</ul>;
}

function GameCard({ listing, busy, onStart, onQueue }: Starting & { listing: GameListing }): VNode {
  const { t } = useTranslation();
  const { id, seats } = listing;
  const shared = { 'aria-describedby': `game-${id}`, 'aria-disabled': busy };

  return (
    <li class="game-card">
      <div class="game-card-icon">
        <GameIcon listing={listing} />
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
        <button type="submit" class="button brass" onClick={() => onStart(listing, false)} {...shared}>
          {t(seats.max === 1 ? 'home.playAlone' : 'home.play')}
        </button>
        {hasQuickMatch(listing) && (
          <button type="button" class="button" onClick={() => onQueue(id)} {...shared}>
            {t('quick.title')}
          </button>
        )}
        {listing.bots && seats.max > 1 && (
          <button type="button" class="button" onClick={() => onStart(listing, true)} {...shared}>
            {t('home.playComputer')}
          </button>
        )}
      </div>
    </li>
  );
}
