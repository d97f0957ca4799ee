import { Link } from '@parlour/client-kit/link.tsx';
import type { Commands, Output } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import type { GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { hasQuickMatch } from '../lobby/seating.ts';
import { ProfileLink } from '../profile/profile-link.tsx';
import { ErrorLine, RetryButton, Spinner } from '../ui/notices.tsx';
import { Rating } from './rating.tsx';
import { usePublic } from './use-public.ts';
import type { View } from './view.ts';

type Place = Output<Commands['external']['leaderboard.get']>['places'][number];

const waysIn = {
  people: { score: 'ladder.enterScore', rating: 'ladder.enterRating' },
  bots: { score: 'bots.enterScore', rating: 'bots.enterRating' },
} as const;

/** The top of a leaderboard, and my own place even when it is far below. */
export function Places({ game: listing, view }: { game: GameListing; view: View }): VNode {
  const { t } = useTranslation();
  const { game, period, options, botAccounts } = view;
  const solo = listing.seats.max === 1;
  const quick = hasQuickMatch(listing);
  const board = usePublic(
    (endpoint) => request(endpoint, 'leaderboard.get', { game, period, options, botAccounts }),
    [game, period, botAccounts, JSON.stringify(options)],
  );

  if (board.state === 'loading') return <Spinner />;
  if (board.state === 'failed') {
    return (
      <>
        <ErrorLine error={board.error} />
        <RetryButton retry={board.retry} />
      </>
    );
  }
  const { places, me } = board.value;
  const rows = me && !places.some(({ rank }) => rank === me.rank) ? [...places, me] : places;

  return (
    <>
      <p class={me ? 'leaderboard-mine' : 'muted'}>
        {rows.length === 0 && `${t('ladder.empty')} `}
        {me
          ? t('ladder.myRank', { rank: me.rank })
          : t(waysIn[botAccounts ? 'bots' : 'people'][solo ? 'score' : 'rating'])}
      </p>
      {rows.length > 0 && (
        <table class="leaderboard-places">
          <thead>
            <tr>
              <th scope="col">{t('ladder.rank')}</th>
              <th scope="col">{t('ladder.player')}</th>
              <th scope="col">{t(solo ? 'ladder.score' : 'ladder.rating')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((place) => (
              <Row key={place.rank} place={place} mine={place.rank === me?.rank} />
            ))}
          </tbody>
        </table>
      )}
      {rows.some(({ provisional }) => provisional) && <p class="hint">{t('rating.provisionalNote')}</p>}
      <Link to={quick ? `quick/${game}` : `games/${game}`} class="button primary">
        {t(quick ? 'quick.title' : 'home.playAlone')}
      </Link>
    </>
  );
}

function Row({ place, mine }: { place: Place; mine: boolean }): VNode {
  const { rank, player, score, exactScore, provisional, matchId } = place;
  const { t } = useTranslation();
  return (
    <tr data-mine={mine}>
      <td>
        <span class="leaderboard-rank" data-podium={rank <= 3}>
          {rank}
        </span>
      </td>
      <th scope="row">
        <ProfileLink player={player} />
        {mine && <span class="hint"> {t('seat.you')}</span>}
      </th>
      <td>
        {matchId === null ? (
          <Rating rating={score} provisional={provisional} />
        ) : (
          <Link to={`m/${matchId}/replay`} title={t('replay.open')}>
            {t('ladder.points', { score: exactScore ?? score })}
          </Link>
        )}
      </td>
    </tr>
  );
}
