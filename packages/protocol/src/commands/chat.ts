import { z } from 'zod';
import { chatSchema, messageId } from '../chat.ts';
import type { CommandTable } from '../command.ts';
import { id, nothing, requestId } from '../fields.ts';
import { chatText } from '../names.ts';

const byId = z.strictObject({ chatId: id.describe("A room's id, or that of a private table's match") });

const taking = { states: ['active', 'vacation'], output: nothing, errors: ['chat_not_found'] } as const;
const hosting = { ...taking, errors: ['chat_not_found', 'not_the_host', 'room_closed'] } as const;

/** A chat is for a room's members and host, or a private table's players. To anyone else it is not found. */
export const chatCommands = {
  'chat.watch': {
    ...taking,
    summary: 'Read a chat and, on a socket, receive each change of it.',
    readOnly: true,
    input: byId,
    output: chatSchema,
  },
  'chat.unwatch': {
    ...taking,
    summary: 'Stop receiving the changes of a chat.',
    readOnly: true,
    input: byId,
    errors: [],
  },
  'chat.send': {
    ...taking,
    summary: 'Send one line of plain text.',
    input: byId.extend({ text: chatText, requestId: requestId.describe('One requestId sends one message') }),
    output: z.object({ messageId }),
    errors: ['chat_not_found', 'chat_off', 'muted'],
  },
  'chat.report': {
    ...taking,
    summary: 'Tell the moderators about a message. The report keeps its words.',
    duringMaintenance: true,
    input: byId.extend({ messageId, text: z.string().trim().max(2000).default('').describe('What is wrong with it') }),
    errors: ['chat_not_found', 'message_not_found'],
  },
  'chat.takeDown': {
    ...taking,
    summary: 'Delete a message for everyone: my own or, as the host, any.',
    input: byId.extend({ messageId }),
    errors: ['chat_not_found', 'not_the_host'],
  },
  'chat.set': {
    ...hosting,
    summary: "As the host, switch the chat or its word filter. In a room these are `room.set`'s settings.",
    input: byId.extend({ enabled: z.boolean().optional(), wordFilter: z.boolean().optional() }),
  },
  'chat.mute': {
    ...hosting,
    summary: 'As the host, keep someone from writing, or let them again. In a room this is `room.mute`.',
    input: byId.extend({ playerId: id, muted: z.boolean() }),
    errors: [...hosting.errors, 'not_a_member'],
  },
} as const satisfies CommandTable;
