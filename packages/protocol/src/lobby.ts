import { z } from 'zod';
import { time } from './fields.ts';
import { matchSchema } from './match.ts';

const tableSchema = matchSchema
  .pick({ id: true, game: true, options: true, players: true, turnSeconds: true, rated: true })
  .extend({ code: z.string(), createdAt: time });

export const lobbySchema = z.object({
  open: z.array(tableSchema).describe('Listed tables with a seat to take: the newest 50'),
  playing: z.array(tableSchema).describe('Listed games to watch: the newest 50'),
  queues: z.array(z.object({ game: z.string(), waiting: z.int() })).describe('How many wait for a quick match'),
});
export type Lobby = z.output<typeof lobbySchema>;
