import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { nameOf, PlayerName } from '../accounts/player-name.tsx';
import { useServices } from '../app/services.ts';
import { MatchList } from '../history/match-list.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { usePublic } from '../leaderboards/use-public.ts';
import { DeadEnd, Failure, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { GameRecord, type Profile } from './game-record.tsx';
import { ProfileLink } from './profile-link.tsx';
import './profile.css';

export function ProfilePage({ playerId }: { playerId: string }): VNode {
  const { t } = useTranslation();
  const profile = usePublic((endpoint) => request(endpoint, 'profile.get', { playerId }), [playerId]);

  if (profile.state === 'loading') return <Spinner />;
  if (profile.state === 'ready') return <Records profile={profile.value} />;
  if (!hasCode(profile.error, 'player_not_found', 'invalid_input')) return <Failure {...profile} />;
  return <DeadEnd title={t('site.notFound.title')} text={t('error.player_not_found')} />;
}

function Records({ profile }: { profile: Profile }): VNode {
  const { t, rich } = useTranslation();
  const { player, owner, ratings, results, recent } = profile;
  const mine = useStore(useServices().session.account)?.id === player.id;
  const games = [...new Set([...ratings, ...results].map(({ game }) => game))];
  useTitle(nameOf(player, t));

  return (
    <div class="profile">
      <Heading>
        <PlayerName player={player} />
      </Heading>
      {owner && <p class="muted">{rich('bots.owner', { owner: <ProfileLink player={owner} /> })}</p>}
      <div class="profile-games">
        {games.map((game) => (
          <GameRecord key={game} game={game} profile={profile} mine={mine} />
        ))}
        {games.length === 0 && (
          <div class="card">
            <p class="muted">{t(mine ? 'profile.noResults' : 'profile.noPublicResults')}</p>
            <Link to="lobby" class="button">
              {t('quick.find')}
            </Link>
          </div>
        )}
      </div>
      <section class="card">
        <h2>{t('profile.recent')}</h2>
        {recent.length > 0 && (
          <MatchList
            matches={recent.map((match) => ({ ...match, myTurn: false, deadline: null }))}
            label={t('profile.recent')}
          />
        )}
        <p class="hint">{t('profile.public')}</p>
      </section>
      {!mine && (
        <Link to={`report?player=${player.id}`} class="profile-report">
          {t('report.player')}
        </Link>
      )}
    </div>
  );
}
