import type { Match } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import type { GameListing } from '../games/game.ts';
import { findGame } from '../games/registry.ts';
import { hasCode } from '../i18n/describe-error.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { NoSuchTable } from '../join/no-such-table.tsx';
import { Doorway } from '../session/doorway.tsx';
import type { KnownVisitor, PlayerClient } from '../session/session.ts';
import type { Table } from '../session/tables.ts';
import { Broken, DeadEnd, Failure, ReloadButton, Spinner } from '../ui/notices.tsx';
import { useStore } from '../ui/store.ts';
import { useLoad } from '../ui/use-load.ts';
import { GameRoom } from './game-room.tsx';
import { WaitingRoom } from './waiting-room.tsx';

export function TablePage({ matchId }: { matchId: string }): VNode {
  const { t } = useTranslation();
  return (
    <Doorway title={t('name.watchTitle')} action={t('name.watch')}>
      {(visitor) => <WatchedTable matchId={matchId} visitor={visitor} />}
    </Doorway>
  );
}

function WatchedTable({ matchId, visitor: { client, tables } }: { matchId: string; visitor: KnownVisitor }): VNode {
  const { t } = useTranslation();
  const { match, presence, turnedAway } = useStore(tables.get(matchId));
  const { status } = useStore(useServices().session.line);
  const watching = useLoad(() => client.call('match.watch', { matchId }), [client, matchId]);
  useEffect(() => () => tables.leave(matchId), [tables, matchId]);

  if (watching.state === 'failed') {
    return hasCode(watching.error, 'match_not_found') ? <NoSuchTable /> : <Failure {...watching} />;
  }
  if (!match) return <Spinner />;
  const listing = findGame(match.game);
  // Without a connection, nobody can tell who else has one.
  const table = { match, turnedAway, presence: status === 'open' ? presence : undefined };
  if (listing) return <Room {...table} listing={listing} client={client} />;
  return (
    <DeadEnd title={t('site.trouble')} text={t('table.unknownGame')}>
      <ReloadButton />
    </DeadEnd>
  );
}

function Room(props: Table & { match: Match; listing: GameListing; client: PlayerClient }): VNode {
  const { t } = useTranslation();
  const { match, listing } = props;
  const game = useLoad(listing.load, [listing]);

  if (game.state === 'failed') return <Broken />;
  if (game.state === 'loading') return <Spinner />;
  if (match.status === 'waiting') return <WaitingRoom {...props} game={game.value} />;
  if (match.view === null) return <DeadEnd title={t('status.closed')} text={t('ending.closed')} />;
  return <GameRoom {...props} game={game.value} />;
}
