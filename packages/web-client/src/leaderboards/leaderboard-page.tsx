import { choiceOf, labelOf } from '@parlour/board-kit/labels.ts';
import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useBotAccounts } from '../bots/use-bot-accounts.ts';
import { GameIcon, type GameListing, useGames } from '../games/listing.tsx';
import { useWording } from '../games/options.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { seatsTwo } from '../lobby/seating.ts';
import { DeadEnd, Failure, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Places } from './places.tsx';
import { filtersOf, parseView, pathOf, usualView, type View } from './view.ts';
import './leaderboard.css';

const periodNames = { all: 'ladder.all', week: 'ladder.week' } as const;

/** An empty path stands for the first game on offer. */
export function LeaderboardPage({ path, botAccounts }: { path: string; botAccounts: boolean }): VNode {
  const { t } = useTranslation();
  const offers = useGames();
  useTitle(t('ladder.title'));

  if (offers.state === 'failed') return <Failure {...offers} />;
  if (offers.state === 'loading') return <Spinner />;
  const games = offers.value.filter((offer) => !offer.unranked && (seatsTwo(offer) || offer.seats.max === 1));
  const [gameId, ...steps] = path.split('/');
  const listing = path === '' ? games[0] : games.find(({ id }) => id === gameId);
  const named = listing && parseView(listing, steps);
  if (!named || !listing) return <DeadEnd title={t('site.notFound.title')} text={t('site.notFound.text')} />;
  const view = { ...named, botAccounts };

  return (
    <div class="leaderboard">
      <Heading>{t('ladder.title')}</Heading>
      <nav class="leaderboard-games" aria-label={t('ladder.game')}>
        {games.map((game) => (
          <Link
            key={game.id}
            to={pathOf({ ...usualView(game, view.period), botAccounts })}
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
        <Filters game={listing} view={view} />
        <Places game={listing} view={view} />
      </section>
    </div>
  );
}

function Filters({ game, view }: { game: GameListing; view: View }): VNode {
  const wording = useWording(game);
  const { t } = useTranslation();
  const hasBots = useBotAccounts();
  return (
    <>
      {(hasBots || view.botAccounts) && (
        <nav class="leaderboard-filter" aria-label={t('bots.ladders')}>
          {[false, true].map((botAccounts) => (
            <Link
              key={String(botAccounts)}
              to={pathOf({ ...view, botAccounts })}
              aria-current={botAccounts === view.botAccounts}
            >
              {t(botAccounts ? 'bots.title' : 'bots.people')}
            </Link>
          ))}
        </nav>
      )}
      <nav class="leaderboard-filter" aria-label={t('ladder.period')}>
        {(['all', 'week'] as const).map((period) => (
          <Link key={period} to={pathOf({ ...view, period })} aria-current={period === view.period}>
            {t(periodNames[period])}
          </Link>
        ))}
      </nav>
      {filtersOf(game).map(({ field: { name, title }, values }, place) => (
        <nav key={name} aria-labelledby={`filter-${place}`}>
          <p id={`filter-${place}`} class="hint">
            {labelOf(wording, name, title)}
          </p>
          <div class="leaderboard-filter">
            {values.map((value) => (
              <Link
                key={String(value)}
                to={pathOf({ ...view, options: { ...view.options, [name]: value } })}
                aria-current={value === view.options[name]}
              >
                {choiceOf(wording, name, value)}
              </Link>
            ))}
          </div>
        </nav>
      ))}
    </>
  );
}
