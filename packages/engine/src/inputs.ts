import { z } from 'zod';
import { listOf, recordOf } from './collections.ts';
import { botLevels } from './rules.ts';

const at = z.int();
const seat = z.int().min(0);
const hold = z.string().nullable().describe("The player whose clock it is about; null for everyone's");

const occupantSchema = z.union([z.strictObject({ player: z.string() }), z.strictObject({ bot: z.enum(botLevels) })]);
export type Occupant = z.output<typeof occupantSchema>;

/** What a match is played under. Fixed at its creation, so that no later edit or release rewrites it. */
export const termsSchema = z.strictObject({
  game: z.string(),
  version: z.int(),
  options: z.unknown(),
  tuning: recordOf(z.number()),
  turnSeconds: z.int().nullable(),
  idleSeconds: z.int(),
  rated: z.boolean().optional(),
  botAccounts: z.literal(true).optional().describe("Anyone's bot may take a seat"),
  substitute: z.enum(botLevels).optional().describe('The bot that takes over a seat that is left'),
  seed: z.string().regex(/^[0-9a-f]{64}$/),
});
export type Terms = z.output<typeof termsSchema>;

/** One line of a match's log. These are stored for ever: add kinds and optional fields, and change none. */
export const inputSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('open'), at, occupants: listOf(occupantSchema.nullable()) }),
  z.strictObject({ type: z.literal('join'), at, occupant: occupantSchema, seat: seat.optional() }),
  z.strictObject({ type: z.literal('leave'), at, seat }),
  z.strictObject({ type: z.literal('start'), at }),
  z.strictObject({
    type: z.literal('move'),
    at,
    seat,
    turn: z.int(),
    move: z.unknown(),
    requestId: z.string().optional(),
    sentFor: z.int().optional().describe('The earlier turn that a free move was sent for'),
  }),
  z.strictObject({ type: z.literal('forfeit'), at, seat, reason: z.enum(['resigned', 'banned']) }),
  z.strictObject({ type: z.literal('expire'), at }),
  z.strictObject({ type: z.literal('abort'), at }),
  z.strictObject({ type: z.literal('pause'), at, hold }),
  z.strictObject({ type: z.literal('resume'), at, hold, atLeastMs: z.int().optional() }),
  z.strictObject({ type: z.literal('transfer'), at, seat, player: z.string() }),
  // Names are not in the log. This only tells whoever shows the match that a seat's has changed.
  z.strictObject({ type: z.literal('rename'), at, seat }),
  // Earlier moves have been blanked in place. This only tells whoever has folded them to do so again.
  z.strictObject({ type: z.literal('blank'), at }),
  z.strictObject({
    type: z.literal('rematch'),
    at,
    seat,
    nextId: z.string().optional(),
    withdrawn: z.literal(true).optional(),
  }),
]);
export type Input = z.output<typeof inputSchema>;
export type InputOf<Type extends Input['type']> = Extract<Input, { type: Type }>;
