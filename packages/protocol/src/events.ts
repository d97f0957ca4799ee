import { z } from 'zod';
import type { ErrorBody } from './errors.ts';
import { type Match, matchSchema, type Presence, presenceSchema } from './match.ts';

export const errorSchema = z.object({
  code: z.string(),
  message: z.string(),
  details: z.record(z.string(), z.unknown()).optional(),
});

export interface Events {
  match: Match;
  presence: Presence;
  closing: ErrorBody;
}

/** What the server pushes on a socket. */
export const events: { readonly [Name in keyof Events]: { readonly summary: string; readonly data: z.ZodType } } = {
  match: { summary: 'A watched match has changed.', data: matchSchema },
  presence: { summary: 'Someone has opened or left a watched match.', data: presenceSchema },
  closing: { summary: 'The server is about to close this socket, and this is why.', data: errorSchema },
};

export type Push = { [Name in keyof Events]: { readonly event: Name; readonly data: Events[Name] } }[keyof Events];
