import { useStore } from '@parlour/client-kit/store.ts';
import type { Endpoint } from '@parlour/protocol/client';
import { useServices } from '../app/services.ts';

/** Where to send a command that is open to visitors and players alike. */
export function useEndpoint(): Endpoint<'player' | 'external'> {
  const { session } = useServices();
  return useStore(session.visitor).state === 'known' ? session.player : session.external;
}
