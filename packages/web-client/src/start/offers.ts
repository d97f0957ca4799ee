import { type Loading, useLoad } from '@parlour/client-kit/use-load.ts';
import type { Commands, Output } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import { useServices } from '../app/services.ts';

/** A game that the server offers: how many it seats, and whether the computer plays it. */
export type Offer = Output<Commands['external']['games.list']>['games'][number];

export function useOffers(): Loading<readonly Offer[]> {
  const { external, site } = useServices().session;
  return useLoad(async () => (await (site.recent() ?? request(external, 'games.list', {}))).games, [external, site]);
}
