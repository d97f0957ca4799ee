import type { Accounts, PlayerIdentity } from '../../services/accounts/index.ts';
import type { Matches } from '../../services/matches/index.ts';
import type { Operations } from '../../services/operations/index.ts';
import type { Reports } from '../../services/reports/index.ts';
import type { States } from '../../services/states/index.ts';
import type { Definer } from '../../session/definer.ts';
import type { Languages } from '../external/languages.ts';
import { type LookingParts, lookingHandlers } from '../looking.ts';
import { pingHandlers, type Time } from '../ping.ts';
import { accountHandlers } from './accounts.ts';
import { playerLanguageHandlers } from './languages.ts';
import { queueHandlers } from './lobby.ts';
import { matchHandlers } from './matches.ts';
import { reportHandlers } from './reports.ts';
import { stateHandlers } from './states.ts';

interface Dependencies extends LookingParts {
  readonly accounts: Accounts;
  readonly matches: Matches;
  readonly states: States;
  readonly reports: Reports;
  readonly operations: Operations;
  readonly i18n: Languages;
  readonly clock: Time;
}

/** Guests and account holders. An open socket learns of a new state through the session manager's `refresh`. */
export function createPlayerDefiner(parts: Dependencies): Definer<'player', PlayerIdentity> {
  const { accounts, matches, clock } = parts;
  return {
    authority: {
      authenticate: (token) => accounts.authenticate(token),
      idOf: (player) => player.playerId,
      stateOf: (player) => player.state,
      detailsOf: ({ state, stateReason, stateUntil }) =>
        state === 'banned' ? { reason: stateReason ?? '', until: stateUntil } : undefined,
      languageOf: (player) => player.language,
    },
    gate: (command) => parts.operations.gate(command),
    handlers: {
      ...pingHandlers(clock),
      ...accountHandlers(accounts),
      ...stateHandlers(parts),
      ...reportHandlers(parts),
      ...playerLanguageHandlers(parts),
      ...matchHandlers(matches),
      ...lookingHandlers(parts),
      ...queueHandlers(parts.lobby),
    },
  };
}
