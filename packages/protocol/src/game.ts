import { z } from 'zod';
import { botLevel } from './player.ts';
import { formatName } from './room.ts';

const address = z.string().nullable();
const jsonSchema = z.record(z.string(), z.unknown()).nullable();

export const gameListingSchema = z.object({
  id: z.string(),
  version: z.int().describe('Of the rules that new matches are played by'),
  seats: z.object({ min: z.int(), max: z.int() }),
  minutes: z.object({ min: z.int(), max: z.int() }).nullable().describe('How long a match usually takes'),
  bots: z.boolean(),
  botLevels: z.array(botLevel),
  substitute: botLevel.optional().describe('The bot that takes over a seat that is left, at tables that name none'),
  habits: z.boolean(),
  idleSeconds: z.int().describe('How long a match without a clock waits for a move'),
  tuning: z.record(z.string(), z.int()).describe("The game's tunables, as a new match would get them"),
  name: z.string().describe('A message key'),
  tagline: z.string().describe('A message key. The message may be empty'),
  messagePrefix: z.string().describe("What goes before the keys of the game's own messages"),
  icon: address.describe("An SVG image. Addresses are relative to the site's"),
  board: address.describe('An ES module. Without one, pages draw the default board'),
  boardStyles: address.describe("The board's CSS"),
  options: jsonSchema.describe('The JSON Schema of the options of `match.create`'),
  move: jsonSchema.describe('The JSON Schema of a move, for a game without a board'),
  unranked: z.boolean().describe('Nobody wins, loses or draws'),
  listsMoves: z.boolean().describe('Whether `match.moves` can list legal moves'),
  formats: z
    .partialRecord(formatName, z.int())
    .describe('The formats of `room.play` that suit it, and the fewest entrants for each'),
  firstGame: z
    .object({ seats: z.int(), options: z.record(z.string(), z.unknown()) })
    .nullable()
    .describe('A table against easy bots that teaches the game'),
  listsWritten: z.boolean().describe('Whether a host can take down what people wrote or drew'),
  joinsLate: z.boolean().describe('Whether people may join after the start'),
});

export type GameListing = z.infer<typeof gameListingSchema>;
