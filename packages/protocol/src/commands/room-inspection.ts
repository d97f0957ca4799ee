import { z } from 'zod';
import { chatMessageSchema, messageId } from '../chat.ts';
import type { CommandTable } from '../command.ts';
import { id, nothing, seenVersion, time, version } from '../fields.ts';
import { playerSchema } from '../player.ts';
import { pastContestSchema, roomSchema } from '../room.ts';

const inspector = { states: ['signed_in'], privilege: 'operations', orPrivilege: 'players' } as const;
const moderator = { states: ['signed_in'], privilege: 'players' } as const;

const word = z
  .string()
  .trim()
  .max(50)
  .regex(/^\*?[\p{L}\p{N}][\p{L}\p{M}\p{N} '’-]*\*?$/u, {
    error: 'Use letters, digits, spaces, hyphens and apostrophes, with * only at either end',
  });
const words = z.array(word).max(2000);
const wordLists = z.strictObject({
  masked: words.describe('Whole words or phrases. With a * at one end, the word may go on there'),
  allowed: words.describe('The same, for what is never masked'),
});

export const roomInspectionCommands = {
  'rooms.search': {
    ...inspector,
    summary: 'Find rooms, the newest first.',
    readOnly: true,
    input: z.strictObject({
      text: z.string().trim().max(64).optional().describe("A room's id or code, part of its name, or a player's name"),
      playerId: id.optional(),
      status: z.enum(['open', 'closed']).optional(),
      after: id.optional(),
      limit: z.int().min(1).max(100).default(50),
    }),
    output: z.object({
      rooms: z.array(
        z.object({
          id,
          code: z.string(),
          name: z.string(),
          host: playerSchema,
          people: z.int().describe('How many have been in it'),
          createdAt: time,
          endedAt: time.nullable(),
        }),
      ),
      next: id.nullable(),
    }),
    errors: [],
  },
  'rooms.inspect': {
    ...inspector,
    summary: 'Read a room with no name masked, and the final standings of its contests.',
    readOnly: true,
    input: z.strictObject({ roomId: id }),
    output: z.object({ room: roomSchema, contests: z.array(pastContestSchema) }),
    errors: ['room_not_found'],
  },
  'rooms.close': {
    ...inspector,
    summary: 'Close a room, as its host could.',
    input: z.strictObject({ roomId: id }),
    output: nothing,
    errors: ['room_not_found'],
  },
  'chats.get': {
    ...moderator,
    summary: 'Read the chat of a room or a table, as it was written.',
    readOnly: true,
    input: z.strictObject({ chatId: id }),
    output: z.object({ messages: z.array(chatMessageSchema) }),
    errors: [],
  },
  'chats.takeDown': {
    ...moderator,
    summary: 'Delete a message for everyone.',
    input: z.strictObject({ chatId: id, messageId }),
    output: nothing,
    errors: [],
  },
  'words.get': {
    ...moderator,
    summary: 'Read what administrators have added to the word filter.',
    readOnly: true,
    input: nothing,
    output: wordLists.extend({ version }),
    errors: [],
  },
  'words.set': {
    ...moderator,
    summary: 'Replace what administrators have added to the word filter. Use HTTP.',
    maxBytes: 1_000_000,
    input: wordLists.extend({ version: seenVersion }),
    output: z.object({ version }),
    errors: ['changed_meanwhile'],
  },
} as const satisfies CommandTable;
