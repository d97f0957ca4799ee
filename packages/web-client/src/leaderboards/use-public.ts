import { useStore } from '@parlour/client-kit/store.ts';
import { type Loading, useLoad } from '@parlour/client-kit/use-load.ts';
import type { Endpoint } from '@parlour/protocol/client';
import { useServices } from '../app/services.ts';
import { useEndpoint } from '../session/use-endpoint.ts';

/** Loads what anyone may read. A player asks as themselves, since the answer then includes what is their own. */
export function usePublic<Value>(
  load: (endpoint: Endpoint<'player' | 'external'>) => Promise<Value>,
  inputs: readonly unknown[],
): Loading<Value> {
  const { session } = useServices();
  const { state } = useStore(session.visitor);
  const endpoint = useEndpoint();
  return useLoad(() => (state === 'checking' ? new Promise(() => {}) : load(endpoint)), [state, ...inputs]);
}
