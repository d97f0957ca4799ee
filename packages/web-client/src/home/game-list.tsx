import type { Commands, Output } from '@parlour/protocol';
import type { VNode } from 'preact';
import { findGame } from '../games/registry.ts';
import { useTranslation } from '../i18n/use-translation.ts';

interface GameListProps {
  readonly offered: Output<Commands['external']['games.list']>['games'];
  readonly busy: boolean;
}

/** The games that the server offers and this page can draw. Each button submits the form round it with its game's id. */
export function GameList({ offered, busy }: GameListProps): VNode {
  const { t } = useTranslation();
  const games = offered.flatMap(({ id, seats }) => {
    const game = findGame(id);
    return game ? [{ ...game, seats }] : [];
  });
  if (games.length === 0) return <p class="muted">{t('home.noGames')}</p>;

  return (
    <ul class="game-list">
      {games.map(({ id, name, tagline, Icon, seats }) => (
        <li key={id} class="game-card">
          <div class="game-card-icon">
            <Icon />
          </div>
          <div>
            <h3 id={`game-${id}`}>{t(name)}</h3>
            <p>{t(tagline)}</p>
            <p class="game-card-seats">{t(seats.min === seats.max ? 'home.seats' : 'home.seatRange', seats)}</p>
          </div>
          <button type="submit" class="button brass" value={id} aria-describedby={`game-${id}`} aria-disabled={busy}>
            {t('home.play')}
          </button>
        </li>
      ))}
    </ul>
  );
}
