import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { GameIcon, useGames } from '../games/listing.tsx';
import type { GameKey } from '../i18n/translator.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { seatsTwo } from '../lobby/seating.ts';
import { DeadEnd, Failure, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Places } from './places.tsx';
import { difficulties, parseView, pathOf, type View, viewOf } from './view.ts';
import './leaderboard.css';

const periodNames = { all: 'ladder.all', week: 'ladder.week' } as const;

/** An empty path stands for the first game on offer. */
export function LeaderboardPage({ path }: { path: string }): VNode {
  const { t } = useTranslation();
  const offers = useGames();
  useTitle(t('ladder.title'));

  if (offers.state === 'failed') return <Failure {...offers} />;
  if (offers.state === 'loading') return <Spinner />;
  const games = offers.value.filter((offer) => seatsTwo(offer) || offer.seats.max === 1);
  const view = parseView(path || (games[0]?.id ?? ''));
  const listing = games.find(({ id }) => id === view?.game);
  if (!view || !listing) return <DeadEnd title={t('site.notFound.title')} text={t('site.notFound.text')} />;

  return (
    <div class="leaderboard">
      <Heading>{t('ladder.title')}</Heading>
      <nav class="leaderboard-games" aria-label={t('ladder.game')}>
        {games.map((game) => (
          <Link
            key={game.id}
            to={pathOf(viewOf(game.id, view.period))}
            aria-current={game.id === view.game}
            title={t(game.name)}
          >
            <GameIcon listing={game} />
            <span>{t(game.name)}</span>
          </Link>
        ))}
      </nav>
      <section class="card">
        <h2>{t(listing.name)}</h2>
        <Filters view={view} />
        <Places view={view} solo={offers.value.some(({ id, seats }) => id === view.game && seats.max === 1)} />
      </section>
    </div>
  );
}

function Filters({ view }: { view: View }): VNode {
  const { t } = useTranslation();
  return (
    <>
      <nav class="leaderboard-filter" aria-label={t('ladder.period')}>
        {(['all', 'week'] as const).map((period) => (
          <Link key={period} to={pathOf({ ...view, period })} aria-current={period === view.period}>
            {t(periodNames[period])}
          </Link>
        ))}
      </nav>
      {view.difficulty !== null && (
        <nav aria-labelledby="difficulty">
          <p id="difficulty" class="hint">
            {t('memory.difficulty' as GameKey)}
          </p>
          <div class="leaderboard-filter">
            {difficulties.map((difficulty) => (
              <Link key={difficulty} to={pathOf({ ...view, difficulty })} aria-current={difficulty === view.difficulty}>
                {difficulty}
              </Link>
            ))}
          </div>
        </nav>
      )}
    </>
  );
}
