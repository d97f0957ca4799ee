import { z } from 'zod';
import { id } from './fields.ts';

export const playerStates = ['active', 'vacation', 'disabled', 'banned'] as const;
export type PlayerState = (typeof playerStates)[number];

export const playerSchema = z.object({ id, name: z.string(), kind: z.enum(['guest', 'account', 'bot']) });
export type Player = z.output<typeof playerSchema>;
