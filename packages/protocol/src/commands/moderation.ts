import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { id, nothing, seenVersion, time, version } from '../fields.ts';
import { playerSchema, playerStates } from '../player.ts';
import { matchRowSchema } from './match-inspection.ts';
import { standingSchema } from './states.ts';

const moderator = { states: ['signed_in'], privilege: 'players', errors: ['player_not_found'] } as const;
const byId = z.strictObject({ playerId: id });
const versioned = byId.extend({ version: seenVersion });
const reason = z.string().trim().min(1).max(500).describe('Shown to the player');
const limit = z.int().min(1).max(100).default(50);
const latestEnd = Date.UTC(9999, 11, 31);

const rowSchema = playerSchema.omit({ level: true }).extend({
  email: z.string().nullable(),
  state: z.enum(playerStates),
  createdAt: time,
  lastSeenAt: time,
});

const changeSchema = z.object({
  id: z.int(),
  at: time,
  cause: z.string(),
  from: standingSchema,
  to: standingSchema,
  reason: z.string().nullable(),
  until: time.nullable(),
  administrator: z.string().nullable(),
});

export const moderationCommands = {
  'player.search': {
    ...moderator,
    summary: 'Find players by the start of their id, name or address. Without a text, list the newest.',
    readOnly: true,
    input: z.strictObject({
      text: z.string().trim().max(254).optional(),
      state: z.enum(playerStates).optional(),
      after: z
        .string()
        .max(1200)
        .regex(/^[0-2]:[^:]+:/, 'Give the `next` of the page before')
        .optional(),
      limit,
    }),
    output: z.object({ players: z.array(rowSchema), next: z.string().nullable() }),
    errors: [],
  },
  'player.get': {
    ...moderator,
    summary: "Read a player's account and standing.",
    readOnly: true,
    input: byId,
    output: rowSchema.extend({
      owner: rowSchema.optional().describe('Of a bot account, which is shut out while its owner is'),
      bots: z.array(playerSchema).optional().describe('Of an account that has any'),
      standing: standingSchema,
      reason: z.string().nullable(),
      until: time.nullable(),
      beforeBan: standingSchema.nullable().describe('What they return to when the ban lifts'),
      creditMs: z.int().nullable(),
      causes: z.array(z.string()).describe('The transitions that an administrator can make now'),
      version,
    }),
  },
  'player.history': {
    ...moderator,
    summary: "List the changes of a player's standing, and what moderators have done to them, the newest first.",
    readOnly: true,
    input: byId.extend({ after: z.int().optional(), limit }),
    output: z.object({ changes: z.array(changeSchema), next: z.int().nullable() }),
    errors: [],
  },
  'player.matches': {
    ...moderator,
    summary: "List a player's matches, the newest first.",
    readOnly: true,
    input: byId.extend({ after: id.optional(), limit }),
    output: z.object({ matches: z.array(matchRowSchema), next: id.nullable() }),
    errors: [],
  },
  'player.ban': {
    ...moderator,
    summary: 'Ban a player, or change their ban. Their sockets close, and they forfeit their games.',
    input: versioned.extend({
      reason,
      until: time.max(latestEnd).nullish().describe('When it lifts. Never, by default'),
    }),
    output: nothing,
    errors: ['player_not_found', 'changed_meanwhile'],
  },
  'player.unban': {
    ...moderator,
    summary: 'Lift a ban, if there is one. The player returns to the state that they had.',
    input: versioned,
    output: nothing,
    errors: ['player_not_found', 'changed_meanwhile'],
  },
  'player.disable': {
    ...moderator,
    summary: 'Disable an account so that its owner cannot reactivate it. They resign their games.',
    input: versioned,
    output: nothing,
    errors: ['player_not_found', 'wrong_state', 'changed_meanwhile'],
  },
  'player.enable': {
    ...moderator,
    summary: 'Make a disabled account active, whoever disabled it.',
    input: versioned,
    output: nothing,
    errors: ['player_not_found', 'wrong_state', 'changed_meanwhile'],
  },
  'player.resetName': {
    ...moderator,
    summary: 'Replace an offensive name with a neutral one.',
    input: byId,
    output: nothing,
  },
  'player.signOut': {
    ...moderator,
    summary: 'End every session of a player. A guest has no way back in.',
    input: byId,
    output: nothing,
  },
  'player.resetLink': {
    ...moderator,
    summary: 'Make a link that lets its holder choose a new password for an account, once.',
    input: byId,
    output: z.object({ link: z.string(), expiresAt: time }),
    errors: ['player_not_found', 'not_registered'],
  },
} as const satisfies CommandTable;
