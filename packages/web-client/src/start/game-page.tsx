import type { BoardModule } from '@parlour/board-kit/contract.ts';
import { Heading } from '@parlour/client-kit/heading.tsx';
import type { VNode } from 'preact';
import { Drawn } from '../games/drawn.tsx';
import { GameIcon, type GameListing, useGames } from '../games/listing.tsx';
import { useWording } from '../games/options.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { WithGame } from '../table/with-game.tsx';
import { useTitle } from '../ui/use-title.ts';
import { FirstGame } from './first-game.tsx';
import { StartForm } from './start-form.tsx';
import './game-page.css';

/** A game's own page: its rules, and every way to start it. */
export function GamePage({ id, listed }: { id: string; listed: boolean }): VNode {
  return (
    <WithGame id={id} typed>
      {(loaded) => <Game {...loaded} listed={listed} />}
    </WithGame>
  );
}

function Game({ listing, game, listed }: { listing: GameListing; game: BoardModule; listed: boolean }): VNode {
  const { t } = useTranslation();
  // The limits that the form quotes may have changed since the site loaded.
  const games = useGames();
  const offer = (games.state === 'ready' && games.value.find(({ id }) => id === listing.id)) || listing;
  const rules = useWording(listing).game('rules');
  const hasRules = game.drawRules !== undefined || rules !== undefined;
  useTitle(t(listing.name));

  return (
    <div class="game-page" data-rules={hasRules}>
      <div class="game-page-title">
        <GameIcon listing={listing} />
        <div>
          <Heading>{t(listing.name)}</Heading>
          <p class="muted">{t(listing.tagline)}</p>
        </div>
      </div>
      <FirstGame offer={offer} />
      <StartForm offer={offer} game={game} listed={listed} />
      {hasRules && (
        <section class="card game-rules">
          <h2>{t('start.rules')}</h2>
          <Drawn listing={listing} draw={game.drawRules} given={{ tuning: offer.tuning }} />
          {!game.drawRules && rules?.split(/\n+/).map((paragraph) => <p key={paragraph}>{paragraph}</p>)}
        </section>
      )}
    </div>
  );
}
