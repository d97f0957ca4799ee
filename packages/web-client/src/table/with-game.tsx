import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { VNode } from 'preact';
import type { GameClient, GameListing } from '../games/game.ts';
import { findGame } from '../games/registry.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Broken, DeadEnd, ReloadButton, Spinner } from '../ui/notices.tsx';

interface WithGameProps {
  readonly id: string;
  children(loaded: { listing: GameListing; game: GameClient }): VNode;
}

/** Wraps a page that needs a game's script. */
export function WithGame({ id, children }: WithGameProps): VNode {
  const { t } = useTranslation();
  const listing = findGame(id);
  const game = useLoad(async () => listing?.load(), [listing]);

  if (game.state === 'failed') return <Broken />;
  if (game.state === 'loading') return <Spinner />;
  if (listing && game.value) return children({ listing, game: game.value });
  return (
    <DeadEnd title={t('site.trouble')} text={t('table.unknownGame')}>
      <ReloadButton />
    </DeadEnd>
  );
}
