import { z } from 'zod';
import { id, time } from './fields.ts';
import { matchSchema } from './match.ts';

const tableSchema = matchSchema
  .pick({ id: true, game: true, options: true, players: true, turnSeconds: true, rated: true, botAccounts: true })
  .extend({ code: z.string(), createdAt: time });

export const lobbySchema = z.object({
  open: z.array(tableSchema).describe('Listed tables with a seat to take: the newest 50'),
  playing: z.array(tableSchema).describe('Listed games to watch: the newest 50'),
  queues: z
    .array(z.object({ game: z.string(), waiting: z.int() }))
    .describe('How many people wait for a quick match against a person'),
});
export type Lobby = z.output<typeof lobbySchema>;

export const opponentsSchema = z.enum(['people', 'bots', 'anyone']);
export type Opponents = z.output<typeof opponentsSchema>;

export const dequeuedSchema = z.object({
  game: z.string().describe('The queue that this socket is no longer in'),
  reason: z
    .enum(['paired', 'paired_elsewhere', 'vacation', 'disabled', 'banned', 'withdrawn'])
    .describe('`paired_elsewhere` is for another game; `withdrawn`, a game that is no longer offered'),
  matchId: id.nullable().describe('The match, if the player was paired'),
});
export type Dequeued = z.output<typeof dequeuedSchema>;
