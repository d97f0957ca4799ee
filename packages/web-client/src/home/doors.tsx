// The three ways in, which lead the page.
import { Link } from '@parlour/client-kit/link.tsx';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GameIcon, type GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { CodeForm } from '../join/code-form.tsx';
import { hasQuickMatch } from '../lobby/seating.ts';
import { Menu } from '../ui/choice.tsx';
import { readStored, store } from '../ui/storage.ts';
import type { Starting } from './game-card.tsx';
import { CodePicture, PodiumPicture } from './pictures.tsx';

const storageKey = 'parlour.playNow';

function Door(props: { title: string; picture: VNode; children: ComponentChildren }): VNode {
  return (
    <section class="card home-door">
      <div class="home-door-picture">{props.picture}</div>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

export function JoinDoor({ beforeJoining }: { beforeJoining(): Promise<unknown> }): VNode {
  const { t } = useTranslation();
  return (
    <Door title={t('code.title')} picture={<CodePicture />}>
      <CodeForm beforeJoining={beforeJoining} />
    </Door>
  );
}

export function HostDoor(): VNode {
  const { t } = useTranslation();
  return (
    <Door title={t('home.host')} picture={<PodiumPicture />}>
      <p class="home-door-note" id="host-note">
        {t('room.open.hint')}
      </p>
      <Link to="host" class="button primary" aria-describedby="host-note">
        {t('room.open.title')}
      </Link>
    </Door>
  );
}

/** One game that needs nobody else, which this browser remembers. */
export function PlayDoor({ offers, busy, onStart }: Starting & { offers: readonly GameListing[] }): VNode | null {
  const { t } = useTranslation();
  const [wanted, setWanted] = useState(() => readStored(storageKey));
  const games = offers.filter((game) => game.bots || hasQuickMatch(game));
  const game = games.find(({ id }) => id === wanted) ?? games[0];
  if (!game) return null;

  function choose(id: string): void {
    setWanted(id);
    store(storageKey, id);
  }

  const options = games.map(({ id, name }) => ({ value: id, label: t(name) }));
  return (
    <Door title={t('home.playNow')} picture={<GameIcon key={game.id} listing={game} />}>
      <Menu legend={t('home.playNowGame')} options={options} value={game.id} onChange={choose} />
      <div class="home-door-actions">
        {game.bots && (
          <button type="button" class="button brass" aria-disabled={busy} onClick={() => onStart(game, 1)}>
            {t('home.playComputer')}
          </button>
        )}
        {hasQuickMatch(game) && (
          <Link to={`quick/${game.id}`} class="button">
            {t('quick.title')}
          </Link>
        )}
      </div>
    </Door>
  );
}
