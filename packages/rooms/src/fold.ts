import { agendaOf } from './agenda.ts';
import * as contests from './contest.ts';
import type { RoomInput, RoomInputOf } from './inputs.ts';
import {
  type Contest,
  changesBy,
  type Member,
  mayHost,
  memberOf,
  type RoomState,
  runningContest,
  tablesUnderWay,
} from './room.ts';

/** Raise it when the shape of RoomState changes. Older checkpoints are then passed over. */
export const roomCheckpointFormat = 3;

/** What a log is folded from. Its first input is `open`, at seq 0. */
export const unopenedRoom: RoomState = {
  seq: -1,
  at: 0,
  deadline: null,
  endedAt: null,
  idleMs: 0,
  hostId: '',
  takeover: null,
  settings: {
    locked: false,
    codeHidden: false,
    paused: false,
    manualRounds: false,
    chat: true,
    wordFilter: true,
    botAccounts: false,
  },
  pausedAt: null,
  members: [],
  contest: null,
  finished: [],
  requests: [],
  changes: [],
};

function withContest(room: RoomState, change: (contest: Contest) => Contest): RoomState {
  const contest = runningContest(room);
  return contest ? { ...room, contest: change(contest) } : room;
}

function withMember(room: RoomState, id: string, changes: Partial<Member>): RoomState {
  const known = memberOf(room, id);
  const newcomer = { id, present: true, removed: false, sittingOut: false, muted: false, points: 0 };
  const member = { ...(known ?? newcomer), ...changes };
  const members = known ? room.members.map((each) => (each === known ? member : each)) : [...room.members, member];
  const next = { ...room, members };
  return 'muted' in changes ? next : withContest(next, (contest) => contests.follow(contest, member));
}

/** A host who leaves hands over to the person who came first. If there is none, the next to join is the host. */
function withHostPresent(room: RoomState): RoomState {
  if (memberOf(room, room.hostId)?.present !== false) return room;
  const heir = room.members.find(mayHost);
  return heir ? { ...room, hostId: heir.id, takeover: null } : room;
}

function leave(room: RoomState, { id, removed }: RoomInputOf<'leave'>): RoomState {
  const takeover = room.takeover?.playerId === id ? null : room.takeover;
  return withHostPresent(withMember({ ...room, takeover }, id, { present: false, removed }));
}

function set(room: RoomState, changes: RoomInputOf<'set'>['settings']): RoomState {
  const settings = { ...room.settings, ...changes };
  if (settings.paused) return { ...room, settings, pausedAt: room.pausedAt ?? room.at };
  const pausedMs = room.at - (room.pausedAt ?? room.at);
  return withContest({ ...room, settings, pausedAt: null }, (contest) => ({
    ...contest,
    endsAt: contest.endsAt === null ? null : contest.endsAt + pausedMs,
    changedAt: Math.min(room.at, contest.changedAt + pausedMs),
  }));
}

/** In an arena, one who runs out of time sits out until they say otherwise, or they would be a free win for all. */
function record(before: RoomState, input: RoomInputOf<'results'>): RoomState {
  const tables = before.contest?.format === 'arena' ? tablesUnderWay(before) : [];
  const late = input.results.flatMap(({ matchId, late }) =>
    late.flatMap((seat) => tables.find((table) => table.matchId === matchId)?.playerIds[seat] ?? []),
  );
  const room = withContest(before, (contest) => contests.record(contest, input));
  return late.reduce((next, id) => withMember(next, id, { sittingOut: true }), room);
}

function finish(room: RoomState, { placings, at }: RoomInputOf<'finish'>): RoomState {
  const contest = runningContest(room);
  if (!contest) return room;
  const { id, game, format } = contest;
  const earned = new Map(placings.map(({ playerId, points }) => [playerId, points]));
  return {
    ...room,
    members: room.members.map((member) => ({ ...member, points: member.points + (earned.get(member.id) ?? 0) })),
    contest: { ...contest, placings },
    finished: [...room.finished, { id, game, format, endedAt: at, placings }],
  };
}

/** Ids are only ever values in the state, never keys. */
function transfer(room: RoomState, { id, heirId }: RoomInputOf<'transfer'>): RoomState {
  return JSON.parse(JSON.stringify(room), (_, value) => (value === id ? heirId : value));
}

/** What any input leaves behind, whatever its type. */
function noted(room: RoomState, { type, at, requestId, by }: RoomInput): RoomState {
  const requests = requestId === undefined ? room.requests : [...room.requests, `${type}:${requestId}`];
  const changes =
    by === undefined
      ? room.changes
      : [...room.changes.filter(({ playerId }) => playerId !== by), { playerId: by, count: changesBy(room, by) + 1 }];
  return { ...room, seq: room.seq + 1, at, requests, changes };
}

function apply(room: RoomState, input: RoomInput): RoomState {
  switch (input.type) {
    case 'open': {
      const opened = { ...room, hostId: input.hostId, idleMs: input.idleMs };
      return input.plays ? withMember(opened, input.hostId, {}) : opened;
    }
    case 'join': {
      const { id, bot, botAccount } = input;
      return withHostPresent(withMember(room, id, { present: true, sittingOut: false, bot, botAccount }));
    }
    case 'leave':
      return leave(room, input);
    case 'sitOut':
      return withMember(room, input.id, { sittingOut: input.sittingOut });
    case 'mute':
      return withMember(room, input.id, { muted: input.muted });
    case 'set':
      return set(room, input.settings);
    case 'claim':
      return { ...room, takeover: { playerId: input.id, at: input.until } };
    case 'host':
      return { ...room, hostId: input.id, takeover: null };
    case 'begin':
      return { ...set(room, { paused: false }), contest: contests.begin(input, room.members) };
    case 'pair':
      return withContest(room, (contest) => contests.pair(contest, input));
    case 'unseat':
      return withContest(room, (contest) => contests.unseat(contest, input.matchId, [input.id]));
    case 'results':
      return record(room, input);
    case 'timeUp':
      return withContest(room, (contest) => ({ ...contest, isTimeUp: true, endsAt: input.at }));
    case 'finish':
      return finish(room, input);
    case 'transfer':
      return transfer(room, input);
    case 'rename':
      return room;
    case 'close':
      return { ...set(room, { paused: false }), endedAt: input.at, takeover: null };
  }
}

/** The one way in which a room changes. It refuses nothing: whoever makes an input has decided that it is allowed. */
export function advanceRoom(room: RoomState, input: RoomInput): RoomState {
  const next = apply(noted(room, input), input);
  return { ...next, deadline: agendaOf(next)[0]?.at ?? null };
}
