import { z } from 'zod';
import { id, time } from './fields.ts';
import { playerSchema } from './player.ts';

export const formatName = z.enum(['table', 'knockout', 'round-robin', 'swiss', 'arena']);

const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly();

const standing = z.object({
  playerId: id,
  rank: z.int(),
  score: z.number(),
  points: z.int().optional().describe("Once the contest has finished: what it added to the evening's points"),
});

const table = z.object({ matchId: id, round: z.int(), playerIds: list(id).describe('By seat') });

const tie = z.object({
  playerIds: list(id.nullable()).describe('Null for a bye, or a place that is not decided yet'),
  winnerId: id.nullable(),
});

const contestSchema = z.object({
  id,
  game: z.string(),
  format: formatName,
  round: z.int().describe('Counts from 1'),
  rounds: z.int().nullable().describe('Of a Swiss'),
  status: z.enum(['playing', 'finished']),
  turnSeconds: z.int(),
  endsAt: time.nullable().describe('Of an arena or a race. A pause puts it off'),
  nextRound: z
    .object({ at: time.nullable().describe('Null while it waits for the host') })
    .nullable()
    .describe('Between two rounds'),
  matches: list(table).describe('Those under way'),
  results: list(table.extend({ ranks: list(z.int()), scores: list(z.number()) })).describe(
    "Each entrant's latest match that has ended, the oldest first",
  ),
  byes: list(id).describe('Who has this round without a match'),
  bracket: list(list(tie)).optional().describe('Of a knockout: the ties of each round, those to come included'),
  standings: list(standing).describe('Every entrant, best first'),
});

export const pastContestSchema = contestSchema
  .pick({ id: true, game: true, format: true, standings: true })
  .extend({ endedAt: time });

export const roomSettingsSchema = z.object({
  locked: z.boolean().describe('Nobody else may join'),
  codeHidden: z.boolean().describe('Pages do not show the code, and only members and the host are sent it'),
  paused: z.boolean().describe("No round begins, and the clocks of the room's matches stand still"),
  manualRounds: z.boolean().describe('The host starts each round after the first'),
  chat: z.boolean(),
  wordFilter: z.boolean(),
  botAccounts: z.boolean().describe("Anyone's bot may join. Without it, only the host's own may"),
});

const scorer = z.object({ player: playerSchema, points: z.int().describe("The evening's") });

export const roomSchema = z.object({
  id,
  code: z.string().nullable().describe('Null once the room has closed, and for others while it is hidden'),
  seq: z.int().describe('Rises with every change. Drop a copy only if its seq is lower than the one you hold'),
  name: z.string().describe('Empty if it has none'),
  hostId: id,
  host: playerSchema.describe('Who need not be a member'),
  takeover: z
    .object({ playerId: id, at: time })
    .nullable()
    .describe('A member who becomes the host at that time, unless the host hands over to themselves'),
  ...roomSettingsSchema.shape,
  endedAt: time.nullable().describe('When it closed'),
  members: list(scorer.extend({ sittingOut: z.boolean(), muted: z.boolean() })).describe('In order of arrival'),
  former: list(scorer.extend({ removed: z.boolean() })).describe('Those who have left'),
  contest: contestSchema.nullable().describe('The latest, also once it has finished'),
  contestsPlayed: z.int().describe('`room.results` has their standings'),
});
export type Room = z.output<typeof roomSchema>;
