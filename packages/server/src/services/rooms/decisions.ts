import { type BotLevel, makeRandom, shuffle } from '@parlour/engine';
import {
  type ContestTerms,
  changesBy,
  formats,
  isRace,
  mayEnter,
  mayHost,
  memberOf,
  place,
  type RoomInput,
  type RoomState,
  runningContest,
  type Settings,
} from '@parlour/rooms';
import { roomLimits } from './constants.ts';
import { type DecideRoom, isInside, type RoomRejection } from './room.ts';

// Each decision finds nothing to do when it has been done already, which makes resending its command harmless.

export function hosting(playerId: string, decide: DecideRoom): DecideRoom {
  return (room, at) => {
    if (room.hostId !== playerId) return { rejected: 'not_the_host' };
    return room.endedAt === null ? decide(room, at) : { rejected: 'room_closed' };
  };
}

function asMember(playerId: string, decide: DecideRoom): DecideRoom {
  return (room, at) => {
    if (room.endedAt !== null) return { rejected: 'room_closed' };
    return memberOf(room, playerId)?.present ? decide(room, at) : { rejected: 'not_a_member' };
  };
}

function once(type: RoomInput['type'], requestId: string | undefined, decide: DecideRoom): DecideRoom {
  return (room, at) =>
    requestId !== undefined && room.requests.includes(`${type}:${requestId}`) ? null : decide(room, at);
}

/** These can be made again and again. Every other input follows from one of them, or has a limit of its own. */
const repeatable: readonly RoomInput['type'][] = ['join', 'sitOut', 'mute', 'set', 'claim', 'host', 'rename'];

/** Keeps one player from growing the log without end. */
export function counted(by: string, decide: DecideRoom): DecideRoom {
  return (room, at) => {
    const decided = decide(room, at);
    if (!decided || 'rejected' in decided || !repeatable.includes(decided.input.type)) return decided;
    const limit = roomLimits.changes;
    if (changesBy(room, by) >= limit) return { rejected: 'too_large', reason: 'changes', limit };
    return { ...decided, input: { ...decided.input, by } };
  };
}

function unlessFull({ members }: RoomState, isNew: boolean): RoomRejection | null {
  const { members: limit, arrivals } = roomLimits;
  if (members.filter(({ present }) => present).length >= limit) return { rejected: 'room_full', limit };
  return isNew && members.length >= arrivals ? { rejected: 'room_full', reason: 'arrivals', limit: arrivals } : null;
}

/** `ownerId` is given for a bot account. */
export function join(id: string, ownerId: string | null = null): DecideRoom {
  return (room, at) => {
    const member = memberOf(room, id);
    if (member?.present) return null;
    if (room.endedAt !== null) return { rejected: 'room_not_found', reason: 'closed' };
    if (member?.removed) return { rejected: 'removed' };
    if (room.settings.locked && room.hostId !== id) return { rejected: 'room_locked' };
    if (ownerId === null) return unlessFull(room, !member) ?? { input: { type: 'join', at, id } };
    if (!room.settings.botAccounts && room.hostId !== ownerId) return { rejected: 'bots_not_invited' };
    return unlessFull(room, !member) ?? { input: { type: 'join', at, id, botAccount: true } };
  };
}

export function addBot(bot: BotLevel, requestId: string | undefined): DecideRoom {
  return once('join', requestId, (room, at) => {
    const bots = room.members.filter((member) => member.bot);
    const limit = roomLimits.bots;
    if (bots.filter(({ present }) => present).length >= limit) return { rejected: 'room_full', reason: 'bots', limit };
    const id = `bot-${bot}-${bots.length + 1}`;
    return unlessFull(room, true) ?? { input: { type: 'join', at, id, bot, requestId } };
  });
}

export function leave(id: string): DecideRoom {
  return (room, at) => {
    if (room.endedAt !== null) return null;
    if (memberOf(room, id)?.present) return { input: { type: 'leave', at, id, removed: false } };
    const heir = room.hostId === id && room.members.find(mayHost);
    return heir ? { input: { type: 'host', at, id: heir.id } } : null;
  };
}

/** Someone who has left can still be kept from coming back. A host who removes themselves only leaves. */
export function remove(id: string): DecideRoom {
  return (room, at) => {
    if (id === room.hostId) return leave(id)(room, at);
    return memberOf(room, id)?.removed === false ? { input: { type: 'leave', at, id, removed: true } } : null;
  };
}

export function sitOut(id: string, sittingOut: boolean): DecideRoom {
  return asMember(id, (room, at) =>
    memberOf(room, id)?.sittingOut === sittingOut ? null : { input: { type: 'sitOut', at, id, sittingOut } },
  );
}

export function mute(id: string, muted: boolean): DecideRoom {
  return asMember(id, (room, at) =>
    memberOf(room, id)?.muted === muted ? null : { input: { type: 'mute', at, id, muted } },
  );
}

export function set(changes: Partial<Settings>): DecideRoom {
  return ({ settings }, at) => {
    const changed = Object.entries(changes).filter(([key, value]) => value !== settings[key as keyof Settings]);
    return changed.length === 0 ? null : { input: { type: 'set', at, settings: Object.fromEntries(changed) } };
  };
}

export function rename(name?: string): DecideRoom {
  return (_, at) => ({ input: { type: 'rename', at }, name });
}

export function takeOver(id: string, waitMs: number): DecideRoom {
  return asMember(id, (room, at) =>
    room.hostId === id || room.takeover ? null : { input: { type: 'claim', at, id, until: at + waitMs } },
  );
}

export function handOver(playerId: string, id: string): DecideRoom {
  const hand: DecideRoom = (room, at) =>
    room.hostId === id || room.members.some((member) => member.id === id && mayHost(member))
      ? { input: { type: 'host', at, id } }
      : { rejected: 'not_a_member' };
  return (room, at) => {
    const isDone = room.hostId === id && (playerId !== id || !room.takeover);
    return isDone ? null : hosting(playerId, hand)(room, at);
  };
}

/** Rounds enough for one entrant to have won them all, and one more, where there are opponents for it. */
function usualRounds(entrants: number): number {
  return Math.min(entrants - 1, Math.ceil(Math.log2(entrants)) + 1);
}

export function play(asked: ContestTerms, requestId: string | undefined): DecideRoom {
  return once('begin', requestId, (room, at) => {
    if (runningContest(room)) return { rejected: 'contest_under_way' };
    const limit = roomLimits.contests;
    if (room.finished.length >= limit) return { rejected: 'too_large', reason: 'contests', limit };
    const ready = room.members.filter((member) => mayEnter(member, asked));
    const fewest = formats[asked.format].fewest(asked.seats) ?? Number.POSITIVE_INFINITY;
    if (ready.length < fewest || ready.every(({ bot }) => bot)) return { rejected: 'too_few_players', limit: fewest };
    const entrants = shuffle(ready, makeRandom(asked.seed, 'entrants')).map(({ id }) => id);
    const terms = { ...asked, rounds: asked.format === 'swiss' ? (asked.rounds ?? usualRounds(ready.length)) : null };
    return { input: { type: 'begin', at, terms, entrants, requestId } };
  });
}

/** A race ends as if its time were up, so that the scores so far count. */
export function endContest(contestId: string): DecideRoom {
  return (room, at) => {
    const contest = runningContest(room);
    if (contest?.id !== contestId) return null;
    if (isRace(contest) && contest.round > 0) return contest.isTimeUp ? null : { input: { type: 'timeUp', at } };
    return { input: { type: 'finish', at, placings: place(contest) } };
  };
}

export const close: DecideRoom = (room, at) => (room.endedAt === null ? { input: { type: 'close', at } } : null);

/** Nobody has two places in one room, so an account that has been there takes only its guest's part as host. */
export function transfer(id: string, heirId: string): DecideRoom {
  const hasBeen = (room: RoomState, playerId: string): boolean =>
    room.hostId === playerId || !!memberOf(room, playerId);
  return (room, at) => {
    if (!hasBeen(room, id)) return null;
    if (!hasBeen(room, heirId)) return { input: { type: 'transfer', at, id, heirId } };
    const handsOver = room.endedAt === null && room.hostId === id && isInside(room, heirId);
    return handsOver ? { input: { type: 'host', at, id: heirId } } : null;
  };
}
