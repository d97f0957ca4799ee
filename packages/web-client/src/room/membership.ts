import type { Room } from '@parlour/protocol';

export type Member = Room['members'][number];

export function memberOf({ members }: Room, playerId: string | undefined): Member | undefined {
  return members.find(({ player }) => player.id === playerId);
}

/** Whether the room is open, and has that player as a member or as a host who has not left. */
export function isInside(room: Room, playerId: string | undefined): boolean {
  const isHosting = room.hostId === playerId && !room.former.some(({ player }) => player.id === playerId);
  return room.endedAt === null && (isHosting || memberOf(room, playerId) !== undefined);
}

export function runningContest({ contest }: Room): Room['contest'] {
  return contest?.status === 'playing' ? contest : null;
}

/** The match that a player is in now. */
export function tableOf(room: Room, playerId: string | undefined): string | undefined {
  return room.contest?.matches.find(({ playerIds }) => playerIds.some((id) => id === playerId))?.matchId;
}
