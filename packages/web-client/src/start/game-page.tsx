import { Heading } from '@parlour/client-kit/heading.tsx';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { VNode } from 'preact';
import type { GameListing } from '../games/game.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Broken, DeadEnd, Failure, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { useOffers } from './offers.ts';
import { StartForm } from './start-form.tsx';
import './game-page.css';

/** A game's own page: its rules, and every way to start it. */
export function GamePage({ listing, listed = false }: { listing: GameListing; listed?: boolean }): VNode {
  const { t } = useTranslation();
  const offers = useOffers();
  const game = useLoad(listing.load, [listing]);
  useTitle(t(listing.name));

  if (game.state === 'failed') return <Broken />;
  if (offers.state === 'failed') return <Failure {...offers} />;
  if (game.state === 'loading' || offers.state === 'loading') return <Spinner />;
  const offer = offers.value.find(({ id }) => id === listing.id);
  if (!offer) return <DeadEnd title={t(listing.name)} text={t('start.notOffered')} />;

  return (
    <div class="game-page">
      <div class="game-page-title">
        <listing.Icon />
        <div>
          <Heading>{t(listing.name)}</Heading>
          <p class="muted">{t(listing.tagline)}</p>
        </div>
      </div>
      <StartForm offer={offer} game={game.value} listed={listed} />
      <section class="card game-rules">
        <h2>{t('start.rules')}</h2>
        <game.value.Rules />
      </section>
    </div>
  );
}
