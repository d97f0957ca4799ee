import { playerStates } from '../player.ts';
import { accountCommands, entryCommands } from './accounts.ts';
import { administratorCommands } from './administrators.ts';
import { constantCommands } from './constants.ts';
import { historyCommands } from './match-history.ts';
import { gameCommands, matchCommands } from './matches.ts';
import { ping, siteCommands } from './site.ts';

/** Every command, by kind of session. Routes, handlers' types, OpenAPI and the client's types derive from this. */
export const commands = {
  external: { ping: ping(['anonymous']), ...siteCommands, ...gameCommands, ...entryCommands },
  player: { ping: ping(playerStates), ...accountCommands, ...matchCommands, ...historyCommands },
  admin: { ping: ping(['signed_in']), ...administratorCommands, ...constantCommands },
} as const;

export type Commands = typeof commands;
export type CommandName<Kind extends keyof Commands> = keyof Commands[Kind] & string;
