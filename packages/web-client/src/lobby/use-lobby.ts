import { useRetries } from '@parlour/client-kit/retries.ts';
import { useStore } from '@parlour/client-kit/store.ts';
import type { Loading } from '@parlour/client-kit/use-load.ts';
import type { Lobby } from '@parlour/protocol';
import { SessionClient } from '@parlour/protocol/client';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';

/** The lobby as it changes. A visitor who has no socket gets one for as long as they look. */
export function useLobby(): { lobby: Loading<Lobby>; stale: boolean } {
  const { session } = useServices();
  const visitor = useStore(session.visitor);
  const checking = visitor.state === 'checking';
  const own = visitor.state === 'known' ? visitor.client : null;
  const [lobby, setLobby] = useState<Loading<Lobby>>({ state: 'loading' });
  // The site's banner speaks only for a player's own socket.
  const [stale, setStale] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt((last) => last + 1);
  useRetries(lobby.state === 'failed' ? lobby.error : null, retry);

  useEffect(() => {
    if (checking) return;
    let wanted = true;
    const client: SessionClient<'player' | 'external'> = own ?? new SessionClient(session.external);
    const stopListening = client.on('lobby', (value) => setLobby({ state: 'ready', value }));
    if (!own) client.on('status', (status) => setStale(wanted && status === 'reconnecting'));
    setLobby({ state: 'loading' });
    client.call('lobby.watch', {}).catch((error: unknown) => wanted && setLobby({ state: 'failed', error, retry }));
    return () => {
      wanted = false;
      stopListening();
      // A socket that cannot be told has closed, which ends the watch just as well.
      if (own) own.call('lobby.unwatch', {}).catch(() => undefined);
      else client.close();
    };
  }, [checking, own, session, attempt]);

  return { lobby, stale };
}
