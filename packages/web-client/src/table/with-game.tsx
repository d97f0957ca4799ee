import type { BoardModule } from '@parlour/board-kit/contract.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { type GameListing, useFindGame } from '../games/listing.tsx';
import { loadBoard } from '../games/load-board.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { DeadEnd, Failure, ReloadButton, Spinner } from '../ui/notices.tsx';

interface Wrapping<Loaded> {
  readonly id: string;
  /** The id is from the page's address, and may be anything. One from a match is of a game that some node has. */
  readonly typed?: boolean;
  children(loaded: Loaded): VNode;
}

type WithGameProps = Wrapping<{ listing: GameListing; game: BoardModule }>;

/** Wraps a page that needs a game's board. */
export function WithGame({ children, ...game }: WithGameProps): VNode {
  return <WithListing {...game}>{(listing) => <WithBoard listing={listing}>{children}</WithBoard>}</WithListing>;
}

/** Wraps a page that is about one game. */
export function WithListing({ id, typed = false, children }: Wrapping<GameListing>): VNode {
  const listing = useFindGame()(id);
  return listing ? children(listing) : <NotListed typed={typed} />;
}

/** The site may not have loaded yet, or the game may have been installed since. */
function NotListed({ typed }: { typed: boolean }): VNode {
  const { t } = useTranslation();
  const { site } = useServices().session;
  const loading = useLoad(() => site.recent() ?? site.load(), [site]);

  if (loading.state === 'loading') return <Spinner />;
  if (loading.state === 'failed') return <Failure {...loading} />;
  if (typed) return <DeadEnd title={t('site.notFound.title')} text={t('start.notOffered')} />;
  return (
    <DeadEnd title={t('site.trouble')} text={t('table.unknownGame')}>
      <ReloadButton />
    </DeadEnd>
  );
}

function WithBoard({ listing, children }: Pick<WithGameProps, 'children'> & { listing: GameListing }): VNode {
  const { languages } = useServices();
  const game = useLoad(() => loadBoard(listing), [listing.board]);

  if (game.state === 'loading') return <Spinner />;
  if (game.state === 'ready') return children({ listing, game: game.value });
  // After an upgrade the board has another address, which comes with the site's messages.
  return <Failure error={game.error} retry={() => languages.refresh().then(game.retry)} />;
}
