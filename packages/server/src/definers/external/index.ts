import type { Accounts } from '../../services/accounts/index.ts';
import type { Matches } from '../../services/matches/index.ts';
import type { Definer } from '../../session/definer.ts';
import { pingHandlers, type Time } from '../ping.ts';
import { entryHandlers } from './accounts.ts';
import { gameHandlers } from './games.ts';
import { type SiteFacts, siteHandlers } from './site.ts';

interface Dependencies {
  readonly accounts: Accounts;
  readonly matches: Matches;
  readonly site: SiteFacts;
  readonly clock: Time;
}

/** Visitors, who have no token yet. */
export function createExternalDefiner({ accounts, matches, site, clock }: Dependencies): Definer<'external', null> {
  return {
    authority: null,
    handlers: { ...pingHandlers(clock), ...siteHandlers(site), ...gameHandlers(matches), ...entryHandlers(accounts) },
  };
}
