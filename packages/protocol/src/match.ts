import { z } from 'zod';
import { id, time } from './fields.ts';
import { playerSchema } from './player.ts';

const seats = z.array(z.int()).readonly();

const forfeitReason = z.enum(['resigned', 'timeout', 'idle', 'banned']);

export const resultSchema = z.object({
  ranks: z.array(z.int()).readonly().describe('By seat. Everyone of rank 1 has won, unless all seats have it'),
  scores: z.array(z.number()).readonly().describe('By seat'),
  reason: z.enum(['played', ...forfeitReason.options]),
  teams: z
    .array(z.union([z.number(), z.string()]))
    .readonly()
    .optional()
    .describe('By seat, in a game of teams'),
  unranked: z.literal(true).optional().describe('The game is played for its own sake: nobody wins, loses or draws'),
});

export const matchSchema = z.object({
  id,
  game: z.string(),
  options: z.unknown().describe("The game's options, with their defaults filled in"),
  code: z.string().nullable().describe('Null once the code no longer leads to this table'),
  status: z.enum(['waiting', 'playing', 'finished', 'abandoned']),
  seq: z.int().describe('Rises with every change. Drop a copy only if its seq is lower than the one you hold'),
  turn: z.int().describe('What a move must quote'),
  seat: z.int().nullable().describe("The viewer's seat; null for a spectator"),
  players: z.array(playerSchema.nullable()).readonly().describe('By seat; null while open'),
  waitingFor: seats.describe('The seats whose move is awaited'),
  mayMove: seats.optional().describe('The seats that may move any number of times in this turn, without being awaited'),
  seconds: z
    .number()
    .optional()
    .describe("The game's own time for this turn. At `deadline` it moves on, and nobody forfeits"),
  rated: z.boolean(),
  botAccounts: z.literal(true).optional().describe("Anyone's bot may take a seat"),
  roomId: id.optional().describe('The room whose contest it is part of'),
  listed: z.boolean().describe('Whether the lobby shows it'),
  turnSeconds: z.int().nullable(),
  idleSeconds: z.int().optional().describe('Without a clock: how long it waits for a move'),
  deadline: time.nullable().describe('Null once it has ended, and while the clock is paused'),
  pausedFor: z
    .enum(['service', 'vacation'])
    .nullable()
    .describe("Why the clock is paused, if it is. A pause by a room's host is `service`"),
  onVacation: seats.describe('The seats whose vacation pauses their clock, or is known to the rules'),
  view: z.unknown().describe("The game's view for this viewer; null until the match starts"),
  result: resultSchema.nullable(),
  forfeits: z
    .array(z.object({ seats, reason: forfeitReason }))
    .readonly()
    .optional()
    .describe('Who has gone out and why, the earliest first. Absent while nobody has'),
  substitutes: seats.optional().describe('The seats that were left, and that a bot now plays'),
  abandoned: z
    .object({ seats, reason: z.enum([...forfeitReason.options, 'aborted']) })
    .optional()
    .describe('Why it was abandoned, and the seats that left or ran out of time'),
  seedHash: z.string().describe('SHA-256 of the seed, shown from the start so that a deal can be checked'),
  seed: z.string().nullable().describe('Null until the match has ended'),
  rematchAsked: seats.describe('The seats that have asked for a rematch'),
  rematchId: id.nullable().describe('Set once the rematch has begun'),
});

export type Match<View = unknown> = Omit<z.output<typeof matchSchema>, 'view'> & { view: View | null };

export const changeSchema = matchSchema.partial().extend({
  id,
  from: z.int().describe('The seq of the copy that it applies to'),
  seq: z.int(),
  viewPatch: z
    .array(z.array(z.unknown()).readonly())
    .readonly()
    .optional()
    .describe('Steps that change the view: `[path, value]`, `[path]`, or `[path, start, deleteCount, inserted]`'),
});

export const summarySchema = matchSchema
  .pick({ id: true, game: true, status: true, players: true, deadline: true, result: true })
  .extend({ seat: z.int(), myTurn: z.boolean(), createdAt: time, endedAt: time.nullable() });

export const myMatchesSchema = z.object({
  matches: z
    .array(
      summarySchema.extend({
        unseenTurn: z
          .int()
          .nullable()
          .describe('A turn that will be mailed, or whose news will, unless `match.seen` names it'),
      }),
    )
    .describe('Those in progress, up to 100, with my turn first'),
});
export type MyMatches = z.output<typeof myMatchesSchema>;

export const presenceSchema = z.object({
  matchId: id,
  connected: seats.describe('The seats whose players have this match open'),
  spectators: z.int(),
});
export type Presence = z.output<typeof presenceSchema>;

export const reactionSchema = z.object({
  matchId: id,
  seat: z.int(),
  reaction: z.enum(['hello', 'good_luck', 'nice_move', 'oops', 'thanks', 'well_played']),
});
export type Reaction = z.output<typeof reactionSchema>;
