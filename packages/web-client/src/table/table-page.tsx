import { hasCode } from '@parlour/client-kit/has-code.ts';
import { useStore } from '@parlour/client-kit/store.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { nameBots } from '../bots/name-bots.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ClosedTable, IfTableExists, NoSuchTable } from '../join/no-such-table.tsx';
import { Doorway } from '../session/doorway.tsx';
import type { KnownVisitor } from '../session/session.ts';
import { Failure, Spinner } from '../ui/notices.tsx';
import { GameRoom } from './game-room.tsx';
import type { RoomProps } from './room.ts';
import { WaitingRoom } from './waiting-room.tsx';
import { WithGame } from './with-game.tsx';

export function TablePage({ matchId }: { matchId: string }): VNode {
  const { t } = useTranslation();
  const { session, router } = useServices();
  const { state } = useStore(session.visitor);
  const account = useStore(session.account);
  // A turn's mail links here with `?seat`. Only accounts get mail, so anyone else has yet to log in.
  const mustLogIn =
    new URLSearchParams(location.search).has('seat') && (state === 'newcomer' || account?.kind === 'guest');
  useEffect(() => {
    if (mustLogIn) router.replace(`login?next=m/${matchId}`);
  }, [mustLogIn, router, matchId]);

  if (mustLogIn) return <Spinner />;
  const doorway = (
    <Doorway title={t('name.watchTitle')} action={t('name.watch')}>
      {(visitor) => <WatchedTable matchId={matchId} visitor={visitor} />}
    </Doorway>
  );
  return state === 'newcomer' ? <IfTableExists table={{ matchId }}>{doorway}</IfTableExists> : doorway;
}

function WatchedTable({ matchId, visitor: { client, tables } }: { matchId: string; visitor: KnownVisitor }): VNode {
  const translator = useTranslation();
  const { match: latest, presence, turnedAway, gone } = useStore(tables.get(matchId));
  const match = useMemo(() => latest && nameBots(latest, translator), [latest, translator]);
  const { status } = useStore(useServices().session.line);
  const watching = useLoad(() => client.call('match.watch', { matchId }), [client, matchId]);
  useEffect(() => () => tables.leave(matchId), [tables, matchId]);

  if (watching.state === 'failed') {
    return hasCode(watching.error, 'match_not_found') ? (
      <NoSuchTable error={watching.error} />
    ) : (
      <Failure {...watching} />
    );
  }
  // The event does not say why it has gone, so the server is asked.
  if (gone)
    return (
      <IfTableExists table={{ matchId }}>
        <NoSuchTable error={null} />
      </IfTableExists>
    );
  if (!match) return <Spinner />;
  // Without a connection, nobody can tell who else has one.
  const table = { match, turnedAway, presence: status === 'open' ? presence : undefined };
  return <WithGame id={match.game}>{(loaded) => <Room {...table} {...loaded} client={client} />}</WithGame>;
}

function Room(room: RoomProps): VNode {
  if (room.match.status === 'waiting') return <WaitingRoom {...room} />;
  if (room.match.view === null) return <ClosedTable match={room.match} />;
  return <GameRoom {...room} />;
}
