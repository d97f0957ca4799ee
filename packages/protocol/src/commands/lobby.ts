import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { nothing, time } from '../fields.ts';
import { lobbySchema, opponentsSchema } from '../lobby.ts';

const byGame = z.strictObject({ game: z.string().max(64) });

const looking = { states: ['active', 'vacation'], readOnly: true, input: nothing, errors: [] } as const;

export const lobbyCommands = {
  'lobby.watch': {
    ...looking,
    summary: 'Read the lobby and, on a socket, receive each change of it.',
    output: lobbySchema,
  },
  'lobby.unwatch': { ...looking, summary: 'Stop receiving the changes of the lobby.', output: nothing },
} as const satisfies CommandTable;

export const queueCommands = {
  'queue.join': {
    summary:
      'Wait for an opponent, for as long as this socket is open. When paired, it gets a `match` push. `dequeued` says why a wait ended. Socket only.',
    states: ['active'],
    input: byGame.extend({
      opponents: opponentsSchema.optional().describe('By default `people` for a person, and `bots` for a bot account'),
    }),
    output: z.object({ since: time, botOfferAt: time.nullable().describe('When to suggest a bot instead') }),
    errors: [],
  },
  'queue.leave': {
    summary: 'Stop waiting for an opponent. Socket only.',
    states: ['active', 'vacation'],
    duringMaintenance: true,
    input: byGame,
    output: nothing,
    errors: [],
  },
} as const satisfies CommandTable;
