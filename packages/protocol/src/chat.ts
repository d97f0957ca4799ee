import { z } from 'zod';
import { id, time } from './fields.ts';
import { playerSchema } from './player.ts';

export const messageId = z.int32().min(1).describe('Rises within one chat');

export const chatMessageSchema = z.object({ id: messageId, at: time, player: playerSchema, text: z.string() });
export type ChatMessage = z.output<typeof chatMessageSchema>;

export const chatSchema = z.object({
  id: id.describe("The room's id, or the match's"),
  seq: z.int().describe('Rises when its messages change'),
  hostId: id.nullable(),
  enabled: z.boolean().describe('False if the host has turned it off, or the room has closed'),
  wordFilter: z.boolean(),
  mutedIds: z.array(id).readonly().describe('Whom the host has muted'),
  messages: z.array(chatMessageSchema).readonly().describe('The oldest first'),
});
export type Chat = z.output<typeof chatSchema>;

export const chatChangeSchema = chatSchema.extend({
  messages: chatSchema.shape.messages.describe('Those that are new, or replace one with the same id'),
  removedIds: z.array(messageId).readonly().describe('The messages that have been deleted'),
});
export type ChatChange = z.output<typeof chatChangeSchema>;
