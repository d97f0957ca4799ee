import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { code, id, nothing, requestId, time, turnSeconds } from '../fields.ts';
import { roomName } from '../names.ts';
import { botLevel, playerSchema } from '../player.ts';
import { formatName, pastContestSchema, roomSchema, roomSettingsSchema } from '../room.ts';

const byId = z.strictObject({ roomId: id });
const byIdOrCode = z.union([byId, z.strictObject({ code })], { error: 'Give either roomId or code, as a string' });
const aboutPlayer = byId.extend({ playerId: id });

const reading = { states: ['active', 'vacation'], readOnly: true, errors: ['room_not_found'] } as const;
const hosting = {
  states: ['active', 'vacation'],
  output: roomSchema,
  errors: ['room_not_found', 'room_closed', 'not_the_host'],
} as const;

/** Visitors have these too, so that a shared screen needs no player. */
export const roomReadingCommands = {
  'room.get': { ...reading, summary: 'Read a room.', input: byIdOrCode, output: roomSchema },
  'room.watch': {
    ...reading,
    summary: 'Read a room and, on a socket, receive each change of it and my own matches in it.',
    input: byIdOrCode,
    output: roomSchema,
  },
  'room.unwatch': {
    ...reading,
    summary: 'Stop receiving the changes of a room.',
    input: byId,
    output: nothing,
    errors: [],
  },
  'room.results': {
    ...reading,
    summary: "Read the final standings of a room's contests, the first first.",
    input: byId,
    output: z.object({ contests: z.array(pastContestSchema) }),
  },
} as const satisfies CommandTable;

export const roomCommands = {
  'room.create': {
    summary: 'Open a room, as its host. On a socket, also watch it.',
    states: ['active'],
    input: z.strictObject({
      name: roomName.optional(),
      plays: z.boolean().default(true).describe('False for a host who is not a member'),
      requestId: requestId.describe("One player's requestId opens one room"),
    }),
    output: roomSchema,
    errors: [],
  },
  'room.join': {
    summary: 'Become a member, by code. Joining twice changes nothing. On a socket, also watch the room.',
    states: ['active'],
    input: z.strictObject({ code }),
    output: roomSchema,
    errors: ['room_not_found', 'room_full', 'room_locked', 'removed', 'bots_not_invited'],
  },
  ...roomReadingCommands,
  'room.list': {
    ...reading,
    summary: 'List the rooms that I have been in, the newest first.',
    input: z.strictObject({ limit: z.int().min(1).max(100).default(20), after: id.optional() }),
    output: z.object({
      rooms: z.array(
        z.object({
          id,
          name: z.string(),
          host: playerSchema,
          createdAt: time,
          endedAt: time.nullable(),
          present: z.boolean().describe('False once I have left it'),
        }),
      ),
      next: id.nullable().describe('What to give as `after` for the next page'),
    }),
    errors: [],
  },
  'room.leave': {
    summary: 'Leave a room, and forfeit what remains of its contest. A host hands over to whoever came first.',
    states: ['active', 'vacation'],
    input: byId,
    output: roomSchema,
    errors: ['room_not_found'],
  },
  'room.sitOut': {
    summary: 'Stay out of the next contests, and of the next pairings in a Swiss or an arena; or play again.',
    states: ['active', 'vacation'],
    input: byId.extend({ sittingOut: z.boolean() }),
    output: roomSchema,
    errors: ['room_not_found', 'room_closed', 'not_a_member'],
  },
  'room.takeOver': {
    summary: 'Become the host after `room.takeoverSeconds`, unless the host says no.',
    states: ['active'],
    input: byId,
    output: roomSchema,
    errors: ['room_not_found', 'room_closed', 'not_a_member'],
  },
  'room.handOver': {
    ...hosting,
    summary: 'As the host, make a member the host. Handing over to myself refuses a takeover.',
    input: aboutPlayer,
    errors: [...hosting.errors, 'not_a_member'],
  },
  'room.remove': {
    ...hosting,
    summary: 'As the host, remove a member. They forfeit what remains, and cannot come back.',
    input: aboutPlayer,
  },
  'room.mute': {
    ...hosting,
    summary: 'As the host, keep a member out of the chat, or let them in again.',
    input: aboutPlayer.extend({ muted: z.boolean() }),
    errors: [...hosting.errors, 'not_a_member'],
  },
  'room.addBot': {
    ...hosting,
    summary: 'As the host, add a bot as a member. It sits out the games that it cannot play.',
    input: byId.extend({ level: botLevel, requestId }),
    errors: [...hosting.errors, 'room_full'],
  },
  'room.set': {
    ...hosting,
    summary: "As the host, change a room's name or settings.",
    input: byId.extend({ name: roomName.optional(), ...roomSettingsSchema.partial().shape }),
  },
  'room.play': {
    ...hosting,
    summary: 'As the host, start a contest among the members who are not sitting out.',
    states: ['active'],
    input: byId.extend({
      game: z.string().max(64),
      format: formatName,
      options: z.record(z.string(), z.unknown()).optional(),
      turnSeconds: turnSeconds.nullish().describe('The time for each move. `room.turnSeconds` by default'),
      rounds: z.int().min(1).max(30).optional().describe('For a Swiss. Enough to find a winner by default'),
      minutes: z.number().positive().max(720).optional().describe('For an arena (10 by default) or a race (3)'),
      requestId: requestId.describe('One requestId starts one contest'),
    }),
    errors: [...hosting.errors, 'contest_under_way', 'too_few_players'],
  },
  'room.startRound': {
    ...hosting,
    summary: 'As the host, start a round now. Nothing happens in a pause, or unless it is next and the last is over.',
    input: byId.extend({ contestId: id, round: z.int() }),
  },
  'room.endContest': {
    ...hosting,
    summary: 'As the host, end a contest as it stands. Matches under way are aborted; in a race they count.',
    input: byId.extend({ contestId: id }),
  },
  'room.close': {
    ...hosting,
    summary: 'As the host, end the evening. Its results stay at its id.',
    input: byId,
    errors: ['room_not_found', 'not_the_host'],
  },
} as const satisfies CommandTable;
