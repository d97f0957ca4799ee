import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import type { Lobby } from '@parlour/protocol';
import type { VNode } from 'preact';
import { GameIcon, type GameListing, useGames } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Failure, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { hasQuickMatch } from './seating.ts';
import { TableList } from './table-list.tsx';
import { useLobby } from './use-lobby.ts';
import './lobby.css';

export function LobbyPage(): VNode {
  const { t } = useTranslation();
  const { lobby, stale } = useLobby();
  const offers = useGames();
  useTitle(t('lobby.title'));

  if (lobby.state === 'failed') return <Failure {...lobby} />;
  if (offers.state === 'failed') return <Failure {...offers} />;
  if (lobby.state === 'loading' || offers.state === 'loading') return <Spinner />;
  const { open, playing, queues } = lobby.value;

  return (
    <div class="lobby">
      <Heading>{t('lobby.title')}</Heading>
      {stale && (
        <p class="error-line" role="alert">
          {t('connection.lost')}
        </p>
      )}
      <QuickMatches offers={offers.value} queues={queues} />
      <section class="card" aria-label={t('lobby.open')}>
        <h2>{t('lobby.open')}</h2>
        {open.length > 0 ? <TableList tables={open} open /> : <p class="muted">{t('lobby.noneOpen')}</p>}
        <details class="lobby-host">
          <summary class="button">{t('lobby.host')}</summary>
          <ul>
            {offers.value.map(({ id, name, seats }) => {
              if (seats.max === 1) return null;
              return (
                <li key={id}>
                  <Link to={`games/${id}/listed`}>{t(name)}</Link>
                </li>
              );
            })}
          </ul>
        </details>
      </section>
      <section class="card" aria-label={t('lobby.playing')}>
        <h2>{t('lobby.playing')}</h2>
        {playing.length > 0 ? <TableList tables={playing} /> : <p class="muted">{t('lobby.nonePlaying')}</p>}
      </section>
    </div>
  );
}

function QuickMatches({ offers, queues }: { offers: readonly GameListing[]; queues: Lobby['queues'] }): VNode {
  const { t } = useTranslation();
  const tiles = offers.filter(hasQuickMatch).map((listing) => {
    const { id } = listing;
    const count = queues.find(({ game }) => game === id)?.waiting ?? 0;
    return (
      <li key={id}>
        <Link to={`quick/${id}`}>
          <GameIcon listing={listing} />
          <span>
            <strong>{t(listing.name)}</strong>
            {count > 0 && <span class="lobby-waiting"> {t('lobby.waiting', { count })}</span>}
          </span>
        </Link>
      </li>
    );
  });

  return (
    <section class="lobby-quick table-top" aria-label={t('quick.title')}>
      <div>
        <h2>{t('quick.title')}</h2>
        <p>{t('quick.lead')}</p>
      </div>
      <ul>{tiles}</ul>
    </section>
  );
}
