import { Link } from '@parlour/client-kit/link.tsx';
import type { Commands, Output } from '@parlour/protocol';
import type { VNode } from 'preact';
import { GameIcon, useFindGame } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Rating } from '../leaderboards/rating.tsx';
import { HabitReport } from './habit-report.tsx';
import { RatingChart } from './rating-chart.tsx';

export type Profile = Output<Commands['external']['profile.get']>;

const resultNames = [
  ['wins', 'profile.wins'],
  ['draws', 'profile.draws'],
  ['losses', 'profile.losses'],
] as const;

/** How a player has done at one game. */
export function GameRecord({ game, profile, mine }: { game: string; profile: Profile; mine: boolean }): VNode {
  const { t } = useTranslation();
  const listing = useFindGame()(game);
  const rating = profile.ratings.find((own) => own.game === game);
  const results = profile.results.find((own) => own.game === game);
  const title = listing ? t(listing.name) : game;

  return (
    <section class="card" aria-label={title}>
      <div class="profile-game">
        <GameIcon listing={listing} />
        <h2>{title}</h2>
        {rating && <Rating {...rating} />}
      </div>
      {results && (
        <dl class="profile-results">
          {resultNames.map(([kind, name]) => (
            <div key={kind}>
              <dt>{t(name)}</dt>
              <dd>{results[kind]}</dd>
            </div>
          ))}
        </dl>
      )}
      {rating && (
        <>
          <RatingChart from={rating.historyFrom} history={rating.history} />
          <p class="hint">
            {t('profile.ratedGames', { count: rating.games })} {rating.provisional && t('rating.provisionalNote')}{' '}
            {listing && <Link to={`${profile.owner ? 'bot-' : ''}leaderboards/${game}`}>{t('profile.ladder')}</Link>}
          </p>
        </>
      )}
      {mine && listing?.habits && <HabitReport listing={listing} />}
    </section>
  );
}
