import type { Host, Page } from '@parlour/board-kit/contract.ts';
import { Store, useStore } from '@parlour/client-kit/store.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Match } from '@parlour/protocol';
import { createPortal, Fragment, type VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { openDraft, openNotes } from '../games/drafts.ts';
import { Drawn } from '../games/drawn.tsx';
import { loadDefaultBoard } from '../games/load-board.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { RetryButton } from '../ui/notices.tsx';
import type { RoomProps } from './room.ts';

/** What the table adds to a board's host. Each value stays the same until it changes, since a change redraws the board. */
export type TableHost = Omit<Host, keyof Page>;

const none: readonly never[] = [];
const cannotMove = { canMove: false, moves: none, pending: none, send: async () => false, resign: (): void => {} };

/** The host of someone who only watches. */
export function useHost(match: Match, room: Pick<Host, 'now' | 'replay' | 'drawPlayer'>): TableHost {
  const { isolate } = useTranslation();
  const { id, seat, turn, players } = match;
  return {
    ...room,
    ...cannotMove,
    view: match.view,
    options: match.options,
    seat,
    names: useMemo(() => players.map((player) => (player ? isolate(player.name) : '')), [players, isolate]),
    form: 'phone',
    turn,
    waitingFor: match.waitingFor,
    mayMove: match.mayMove ?? none,
    deadline: match.deadline,
    seconds: match.seconds ?? null,
    over: match.status !== 'playing',
    result: match.result,
    draft: useMemo(() => openDraft(id, seat, turn), [id, seat, turn]),
    notes: useMemo(() => openNotes(id, seat), [id, seat]),
    audio: useServices().audio,
  };
}

/** In a game for one, the player's own record. The game goes on without it if it cannot be read. */
export function useBest({ match, client }: RoomProps): Host['best'] {
  const { id, game, options, seat, players } = match;
  const alone = seat !== null && players.length === 1;
  const loading = useLoad(async () => (alone ? client.call('match.bests', { game }) : null), [client, game, alone]);
  if (loading.state !== 'ready' || !loading.value) return undefined;
  const best = loading.value.bests.find((other) => JSON.stringify(other.options) === JSON.stringify(options));
  // A run that is opened after its end may be the record itself.
  return best && best.matchId !== id ? (best.exactScore ?? best.score) : null;
}

type TagOf = (seat: number, ownName?: string) => VNode;

interface Place {
  readonly key: number;
  readonly element: HTMLElement;
  readonly seat: number;
  readonly ownName?: string;
}

let placesMade = 0;

/** Gives a host its `drawPlayer`. `tags` must be on the page, and keeps the board's places filled. */
export function usePlayerTags(tagOf: TagOf): Pick<Host, 'drawPlayer'> & { tags: VNode } {
  const places = useMemo(() => new Store<readonly Place[]>([]), []);
  const drawPlayer = useCallback<Host['drawPlayer']>(
    (element, seat, ownName) => {
      const key = places.value.find((place) => place.element === element)?.key ?? placesMade++;
      places.set([...places.value.filter((place) => place.key !== key), { key, element, seat, ownName }]);
      // A plain board makes new elements each time, and attaches them only as it finishes.
      queueMicrotask(() => places.set(places.value.filter((place) => place.element.isConnected)));
    },
    [places],
  );
  return { drawPlayer, tags: <PlayerTags places={places} tagOf={tagOf} /> };
}

function PlayerTags({ places, tagOf }: { places: Store<readonly Place[]>; tagOf: TagOf }): VNode {
  const tags = useStore(places).map(({ key, element, seat, ownName }) => (
    <Fragment key={key}>{createPortal(tagOf(seat, ownName), element)}</Fragment>
  ));
  return <>{tags}</>;
}

type BoardProps = Pick<RoomProps, 'listing' | 'game'> & { readonly host: TableHost };

export function Board({ listing, game, host }: BoardProps): VNode {
  return (
    <Drawn
      class="board"
      listing={listing}
      draw={game.default}
      given={{ ...host, moveSchema: listing.move }}
      instead={(retry) => <BrokenBoard listing={listing} host={host} retry={retry} />}
    />
  );
}

/** A clock may be running, so the default board stands in. */
function BrokenBoard({ listing, host, retry }: Omit<BoardProps, 'game'> & { retry(): void }): VNode {
  const { t } = useTranslation();
  const plain = useLoad(loadDefaultBoard, []);
  return (
    <>
      <div class="board-broken">
        <p role="alert">{t('table.boardBroken')}</p>
        <RetryButton retry={retry} />
      </div>
      {plain.state === 'ready' && <Drawn class="board" listing={listing} draw={plain.value.default} given={host} />}
    </>
  );
}
