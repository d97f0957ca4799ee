import { z } from 'zod';
import { id } from './fields.ts';

export const playerStates = ['active', 'vacation', 'disabled', 'banned'] as const;
export type PlayerState = (typeof playerStates)[number];

export const botLevel = z.enum(['easy', 'medium', 'hard']);

export const playerSchema = z.object({
  id,
  name: z.string().describe('Empty for a player who has been erased, and for no other'),
  kind: z
    .enum(['guest', 'account', 'bot', 'bot_account'])
    .describe("`bot` is the server's own. A `bot_account` is someone's program, and its name begins with `BOT `"),
  level: botLevel.optional().describe('For a `bot`'),
});
export type Player = z.output<typeof playerSchema>;
