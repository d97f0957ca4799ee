import type { Accounts } from '../../services/accounts/index.ts';
import type { Matches } from '../../services/matches/index.ts';
import type { Definer } from '../../session/definer.ts';
import { type LookingParts, lookingHandlers } from '../looking.ts';
import { pingHandlers, type Time } from '../ping.ts';
import { entryHandlers } from './accounts.ts';
import { gameHandlers } from './games.ts';
import { type Languages, languageHandlers } from './languages.ts';
import { type SiteParts, siteHandlers } from './site.ts';

interface Parts extends SiteParts, LookingParts {
  readonly accounts: Accounts;
  readonly matches: Matches;
  readonly i18n: Languages;
  readonly clock: Time;
}

/** Visitors, who have no token yet. */
export function createExternalDefiner(parts: Parts): Definer<'external', null> {
  const { accounts, matches, operations, i18n, clock } = parts;
  return {
    authority: null,
    gate: (command) => operations.gate(command),
    handlers: {
      ...pingHandlers(clock),
      ...siteHandlers(parts),
      ...languageHandlers(i18n),
      ...gameHandlers(matches),
      ...lookingHandlers(parts),
      ...entryHandlers(accounts),
    },
  };
}
