import { maxSeats } from '@parlour/engine';
import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { code, id, nothing, requestId, turnSeconds } from '../fields.ts';
import { gameListingSchema } from '../game.ts';
import { matchSchema, reactionSchema } from '../match.ts';
import { botLevel } from '../player.ts';

const byId = z.strictObject({ matchId: id });
const byIdOrCode = z.union([byId, z.strictObject({ code })], { error: 'Give either matchId or code, as a string' });

export const gameCommands = {
  'games.list': {
    summary: 'List the games that this server offers.',
    states: ['anonymous'],
    readOnly: true,
    input: nothing,
    output: z.object({ games: z.array(gameListingSchema) }),
    errors: [],
  },
} as const satisfies CommandTable;

export const matchCommands = {
  'match.create': {
    summary: 'Open a table and take seat 0. On a socket, also watch it.',
    states: ['active'],
    input: z.strictObject({
      game: z.string().max(64),
      options: z.record(z.string(), z.unknown()).optional(),
      seats: z.int().min(1).optional().describe("Bots included. The game's minimum by default"),
      bots: z
        .array(botLevel)
        .max(maxSeats - 1)
        .optional()
        .describe('They take the last seats'),
      substitute: botLevel.optional().describe('A bot of this level takes over a seat that is left'),
      turnSeconds: turnSeconds.nullish().describe('The time for each move. No clock by default'),
      listed: z.boolean().optional().describe('Show the table in the lobby. It is private by default'),
      rated: z.boolean().optional().describe('For two registered players'),
      botAccounts: z.boolean().optional().describe("Let anyone's bot take a seat. Without it, only your own may"),
      requestId: requestId.describe("One player's requestId creates one match"),
    }),
    output: matchSchema,
    errors: ['not_registered'],
  },
  'match.join': {
    summary:
      'Take a seat by code, after the start too if the game allows it. Joining twice gives the same seat. On a socket, also watch the match.',
    states: ['active'],
    input: z.strictObject({ code }),
    output: matchSchema,
    errors: ['match_not_found', 'game_unavailable', 'match_full', 'match_over', 'not_registered', 'bots_not_invited'],
  },
  'match.leave': {
    summary: 'Give up a seat before the match starts. If the host leaves, the match is abandoned.',
    states: ['active', 'vacation'],
    input: byId,
    output: matchSchema,
    errors: ['match_not_found', 'game_unavailable', 'already_started', 'match_over'],
  },
  'match.addBot': {
    summary: 'As the host, give an open seat to a bot.',
    states: ['active'],
    input: z.strictObject({ matchId: id, seat: z.int().min(1), level: botLevel }),
    output: matchSchema,
    errors: [
      'match_not_found',
      'game_unavailable',
      'not_a_player',
      'not_the_host',
      'match_full',
      'seat_taken',
      'match_over',
    ],
  },
  'match.remove': {
    summary: 'As the host, free a seat before the match starts.',
    states: ['active'],
    input: z.strictObject({
      matchId: id,
      seat: z.int().min(1),
      playerId: id.optional().describe('Who is meant. If someone else has the seat by now, nothing happens'),
    }),
    output: matchSchema,
    errors: ['match_not_found', 'game_unavailable', 'not_a_player', 'not_the_host', 'already_started', 'match_over'],
  },
  'match.start': {
    summary: 'As the host, start before every seat is filled. The seats close up in order.',
    states: ['active'],
    input: byId,
    output: matchSchema,
    errors: ['match_not_found', 'game_unavailable', 'not_a_player', 'not_the_host', 'too_few_players', 'match_over'],
  },
  'match.get': {
    summary: 'Read a match, with every move acknowledged on any node.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: byIdOrCode,
    output: matchSchema,
    errors: ['match_not_found', 'game_unavailable'],
  },
  'match.watch': {
    summary: 'Read a match and, on a socket, receive each change of it.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: byIdOrCode,
    output: matchSchema,
    errors: ['match_not_found', 'game_unavailable'],
  },
  'match.unwatch': {
    summary: 'Stop receiving the changes of a match.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: byId,
    output: nothing,
    errors: [],
  },
  'match.move': {
    summary: 'Play a move. Resending an accepted move succeeds and changes nothing.',
    states: ['active'],
    input: z.strictObject({
      matchId: id,
      turn: z.int(),
      move: z.unknown(),
      requestId: requestId.describe(
        "One seat's requestId counts once. Without one, equal moves in one turn count once",
      ),
    }),
    output: matchSchema,
    errors: [
      'match_not_found',
      'game_unavailable',
      'not_a_player',
      'not_started',
      'match_over',
      'stale_turn',
      'not_your_turn',
      'illegal_move',
    ],
  },
  'match.moves': {
    summary: 'List the moves that I may play now.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: byId,
    output: z.object({
      turn: z.int(),
      moves: z.array(z.unknown()).readonly().nullable().describe('Null if the game does not list them'),
    }),
    errors: ['match_not_found', 'game_unavailable'],
  },
  'match.resign': {
    summary: 'Give up a match. Before it starts, this is `match.leave`.',
    states: ['active', 'vacation'],
    input: byId,
    output: matchSchema,
    errors: ['match_not_found', 'game_unavailable', 'not_a_player', 'match_over'],
  },
  'match.react': {
    summary: 'Send a preset reaction to those who watch this match. It is not stored.',
    states: ['active'],
    input: z.strictObject({ matchId: id, reaction: reactionSchema.shape.reaction }),
    output: nothing,
    errors: ['match_not_found', 'game_unavailable', 'not_a_player'],
  },
  'match.written': {
    summary: "As the host of a match's room, or else from seat 0, list what was written or drawn in finished turns.",
    states: ['active'],
    readOnly: true,
    input: byId,
    output: z.object({
      items: z.array(z.object({ id: z.string(), content: z.unknown().describe("Text, or the game's own JSON") })),
    }),
    errors: ['match_not_found', 'game_unavailable', 'not_the_host', 'cannot_blank'],
  },
  'match.takeDown': {
    summary: 'As that host, blank an item of `match.written` for good. If it is not listed, nothing happens.',
    states: ['active'],
    input: z.strictObject({ matchId: id, itemId: z.string().max(64) }),
    output: nothing,
    errors: ['match_not_found', 'game_unavailable', 'not_the_host', 'cannot_blank'],
  },
  'match.rematch': {
    summary:
      'Ask to play again. Once everyone who can play has asked, sockets that watch this match watch the next too.',
    states: ['active'],
    input: z.strictObject({
      matchId: id,
      withoutRest: z.boolean().optional().describe('Begin now, with those who have asked'),
    }),
    output: matchSchema,
    errors: [
      'match_not_found',
      'game_unavailable',
      'not_a_player',
      'not_started',
      'match_not_over',
      'not_offered',
      'player_unavailable',
      'too_few_players',
    ],
  },
  'match.withdrawRematch': {
    summary: 'Take back my request for a rematch. It also lapses when I stop watching the match.',
    states: ['active'],
    input: byId,
    output: matchSchema,
    errors: ['match_not_found', 'game_unavailable'],
  },
} as const satisfies CommandTable;
