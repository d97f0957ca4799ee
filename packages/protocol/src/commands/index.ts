import { forVisitors } from '../command.ts';
import { playerStates } from '../player.ts';
import { accessCommands, guestCommands, registrationCommands } from './access.ts';
import { accountCommands, entryCommands } from './accounts.ts';
import { administratorCommands } from './administrators.ts';
import { backupCommands } from './backups.ts';
import { botAccountCommands } from './bot-accounts.ts';
import { brandCommands, pageCommands } from './brand.ts';
import { chatCommands } from './chat.ts';
import { constantCommands } from './constants.ts';
import { lobbyCommands, queueCommands } from './lobby.ts';
import { logCommands } from './logs.ts';
import { mailCommands } from './mail.ts';
import { historyCommands } from './match-history.ts';
import { inspectionCommands } from './match-inspection.ts';
import { gameCommands, matchCommands } from './matches.ts';
import { metricCommands } from './metrics.ts';
import { moderationCommands } from './moderation.ts';
import { identityCommands, oidcCommands } from './oidc.ts';
import { operationCommands } from './operations.ts';
import { habitCommands, ratingCommands } from './ratings.ts';
import { reportCommands, reportQueueCommands } from './reports.ts';
import { roomInspectionCommands } from './room-inspection.ts';
import { roomCommands, roomReadingCommands } from './rooms.ts';
import { ping, siteCommands } from './site.ts';
import { stateCommands } from './states.ts';
import { tickerCommands } from './ticker.ts';
import { languageCommands, playerLanguageCommands, translationCommands } from './translations.ts';
import { visitorCommands } from './visitors.ts';

/** Every command, by kind of session. Routes, handlers' types, OpenAPI and the client's types derive from this. */
export const commands = {
  external: {
    ping: ping(['anonymous']),
    ...siteCommands,
    ...languageCommands,
    ...pageCommands,
    ...gameCommands,
    ...entryCommands,
    ...oidcCommands,
    ...visitorCommands,
    ...registrationCommands,
    ...forVisitors({ ...lobbyCommands, ...ratingCommands, ...roomReadingCommands }),
  },
  player: {
    ping: ping(playerStates),
    ...accountCommands,
    ...guestCommands,
    ...identityCommands,
    ...botAccountCommands,
    ...stateCommands,
    ...reportCommands,
    ...playerLanguageCommands,
    ...matchCommands,
    ...historyCommands,
    ...roomCommands,
    ...chatCommands,
    ...lobbyCommands,
    ...queueCommands,
    ...ratingCommands,
    ...habitCommands,
  },
  admin: {
    ping: { ...ping(['signed_in']), beforeFactor: true },
    ...administratorCommands,
    ...constantCommands,
    ...tickerCommands,
    ...backupCommands,
    ...logCommands,
    ...metricCommands,
    ...translationCommands,
    ...mailCommands,
    ...brandCommands,
    ...operationCommands,
    ...inspectionCommands,
    ...roomInspectionCommands,
    ...moderationCommands,
    ...accessCommands,
    ...reportQueueCommands,
  },
} as const;

export type Commands = typeof commands;
export type CommandName<Kind extends keyof Commands> = keyof Commands[Kind] & string;
