import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { id, nothing, time } from '../fields.ts';
import { nameSchema } from '../names.ts';
import { playerStates } from '../player.ts';

const botSchema = z.object({
  id: id.describe("The bot's id as a player"),
  name: z.string(),
  state: z.enum(playerStates),
  createdAt: time,
  tokenMadeAt: time.nullable().describe('Null while it has no token'),
});

const withToken = z.object({
  bot: botSchema,
  token: z.string().describe('Shown only here: the server keeps its hash'),
});
const byId = z.strictObject({ botId: id });
const inGoodStanding = ['active', 'vacation'] as const;
const unlessBanned = ['active', 'vacation', 'disabled'] as const;

export const botAccountCommands = {
  'bot.list': {
    summary: 'List my bots, the oldest first.',
    states: unlessBanned,
    readOnly: true,
    input: nothing,
    output: z.object({ bots: z.array(botSchema), limit: z.int().describe('How many one account may have') }),
    errors: [],
  },
  'bot.create': {
    summary: 'Make a bot, and its token. Its name is given the label `BOT`, and must differ from those of my others.',
    states: inGoodStanding,
    input: z.strictObject({ name: nameSchema }),
    output: withToken,
    errors: ['not_registered', 'name_taken'],
  },
  'bot.replaceToken': {
    summary: 'Give one of my bots a new token. The old one stops working, and its sockets close.',
    states: inGoodStanding,
    input: byId,
    output: withToken,
    errors: ['player_not_found'],
  },
  'bot.revokeToken': {
    summary: "End a bot's token. The bot keeps its matches and ratings.",
    states: unlessBanned,
    duringMaintenance: true,
    input: byId,
    output: nothing,
    errors: ['player_not_found'],
  },
  'bot.erase': {
    summary: 'Erase one of my bots for good, and resign its games.',
    states: unlessBanned,
    input: byId,
    output: nothing,
    errors: ['player_not_found'],
  },
} as const satisfies CommandTable;
