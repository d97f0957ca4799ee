import { z } from 'zod';
import type { Change } from './change.ts';
import { type ChatChange, chatChangeSchema } from './chat.ts';
import type { ErrorBody } from './errors.ts';
import { type Dequeued, dequeuedSchema, type Lobby, lobbySchema } from './lobby.ts';
import {
  changeSchema,
  type Match,
  type MyMatches,
  matchSchema,
  myMatchesSchema,
  type Presence,
  presenceSchema,
  type Reaction,
  reactionSchema,
} from './match.ts';
import { type Room, roomSchema } from './room.ts';
import { type SiteStatus, siteStatusSchema } from './site.ts';

export const errorSchema = z.object({
  code: z.string(),
  message: z.string(),
  details: z.record(z.string(), z.unknown()).optional(),
});

export interface Events {
  match: Match;
  change: Change;
  myMatches: MyMatches;
  presence: Presence;
  reaction: Reaction;
  room: Room;
  chatChange: ChatChange;
  lobby: Lobby;
  dequeued: Dequeued;
  account: Record<string, never>;
  site: SiteStatus;
  messages: Record<string, never>;
  closing: ErrorBody;
}

/** What the server pushes on a socket. */
export const events: { readonly [Name in keyof Events]: { readonly summary: string; readonly data: z.ZodType } } = {
  match: { summary: 'A watched match has changed.', data: matchSchema },
  change: {
    summary: 'On a socket opened with `?changes=1`, in place of `match`: the fields that differ from the last copy.',
    data: changeSchema,
  },
  myMatches: {
    summary:
      'One of my matches has begun or ended, or its turn has changed. A quick game that this socket watches speaks through `match` instead.',
    data: myMatchesSchema,
  },
  presence: { summary: 'Someone has opened or left a watched match.', data: presenceSchema },
  reaction: { summary: 'A player in a watched match has reacted.', data: reactionSchema },
  room: {
    summary: 'A watched room has changed. In a large one, changes that come together are sent as one.',
    data: roomSchema,
  },
  chatChange: {
    summary: 'A watched chat has changed. Applying a change twice does no harm.',
    data: chatChangeSchema,
  },
  lobby: { summary: 'The watched lobby has changed.', data: lobbySchema },
  dequeued: {
    summary: 'This socket has lost its place in a queue, other than by `queue.leave`.',
    data: dequeuedSchema,
  },
  account: { summary: "This player's account has changed: read it again.", data: z.object({}) },
  site: { summary: 'Maintenance has begun or ended, or the notice has changed.', data: siteStatusSchema },
  messages: { summary: 'The translations have changed: fetch them again.', data: z.object({}) },
  closing: { summary: 'The server is about to close this socket, and this is why.', data: errorSchema },
};

export type Push = { [Name in keyof Events]: { readonly event: Name; readonly data: Events[Name] } }[keyof Events];
