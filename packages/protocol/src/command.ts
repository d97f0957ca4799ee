import type { z } from 'zod';
import type { CommonErrorCode, OwnErrorCode, Refusal } from './errors.ts';
import type { PlayerState } from './player.ts';

export const sessionKinds = ['external', 'player', 'admin'] as const;
export type SessionKind = (typeof sessionKinds)[number];

/** A session without a valid token is `anonymous`; an administrator's is `signed_in`; a player's has their state. */
export type SessionState = 'anonymous' | 'signed_in' | PlayerState;

export const privileges = ['constants', 'players', 'logs', 'translations', 'operations', 'administrators'] as const;
export type Privilege = (typeof privileges)[number];

export interface Command {
  readonly summary: string;
  /** The states of the session in which it is allowed. */
  readonly states: readonly SessionState[];
  readonly privilege?: Privilege;
  /** Another privilege that will do in its place. */
  readonly orPrivilege?: Privilege;
  /** It changes nothing, so it is left out of the audit log, and goes on during maintenance. */
  readonly readOnly?: boolean;
  /** It goes on during maintenance although it changes something, as logging out does. */
  readonly duringMaintenance?: boolean;
  /** It is open to an administrator who is required to have a second factor, and has none yet. */
  readonly beforeFactor?: boolean;
  /** Fields of its input that the audit log leaves out, besides those named like a password, token or secret. */
  readonly secretFields?: readonly string[];
  /** Over HTTP, the size of its input, where that is above the usual limit. */
  readonly maxBytes?: number;
  readonly input: z.ZodType;
  readonly output: z.ZodType;
  /** Its own errors, beside the common ones. */
  readonly errors: readonly OwnErrorCode[];
  /** Its output's `token` opens this kind of session, and becomes a browser's cookie. */
  readonly grants?: SessionKind;
  /** It ends the session that sends it, and clears a browser's cookie. */
  readonly revokes?: boolean;
}

export type CommandTable = Readonly<Record<string, Command>>;

/** What a client sends. */
export type Input<C> = C extends Command ? z.input<C['input']> : never;
/** What a handler receives: trimmed, normalised, and with its defaults. */
export type ParsedInput<C> = C extends Command ? z.output<C['input']> : never;
export type Output<C> = C extends Command ? z.output<C['output']> : never;
export type Answer<C> = C extends Command ? Output<C> | Refusal<C['errors'][number] | CommonErrorCode> : never;

type ForVisitors<Table> = { [Name in keyof Table]: Omit<Table[Name], 'states'> & { states: readonly ['anonymous'] } };

/** Opens commands that players have to visitors too. */
export function forVisitors<Table extends CommandTable>(table: Table): ForVisitors<Table> {
  const entries = Object.entries(table).map(([name, command]) => [name, { ...command, states: ['anonymous'] }]);
  return Object.fromEntries(entries);
}
