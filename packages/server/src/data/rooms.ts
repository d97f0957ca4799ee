import { type RoomInput, type RoomState, roomCheckpointFormat } from '@parlour/rooms';
import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

export type RoomJob = Views['rooms.jobs'];
type RoomRow = Views['rooms.rooms'];

export function readRoom({ views }: Database, id: string): Promise<RoomRow | undefined> {
  return views.selectFrom('rooms.rooms').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function readRoomCheckpoint({ views }: Database, roomId: string): Promise<RoomState | undefined> {
  const checkpoints = views.selectFrom('rooms.checkpoints').select('state').where('roomId', '=', roomId);
  const row = await checkpoints.where('format', '=', roomCheckpointFormat).executeTakeFirst();
  return row?.state as RoomState | undefined;
}

export async function readRoomInputs({ views }: Database, roomId: string, fromSeq: number): Promise<RoomInput[]> {
  const log = views.selectFrom('rooms.inputs').select('input').where('roomId', '=', roomId).orderBy('seq');
  return (await log.where('seq', '>=', fromSeq).execute()).map(({ input }) => input as RoomInput);
}

export async function readDueRoomIds({ views }: Database, now: number, limit: number): Promise<string[]> {
  const due = views.selectFrom('rooms.rooms').select('id').where('dueAt', '<=', now);
  return (await due.orderBy('dueAt', 'desc').limit(limit).execute()).map(({ id }) => id);
}

export function readRoomJobs({ views }: Database, afterId: number, limit: number): Promise<RoomJob[]> {
  return views.selectFrom('rooms.jobs').selectAll().where('id', '>', afterId).orderBy('id').limit(limit).execute();
}

export async function readRoomIdsOf({ views }: Database, playerId: string): Promise<string[]> {
  const rows = await views.selectFrom('rooms.members').select('roomId').where('playerId', '=', playerId).execute();
  return rows.map(({ roomId }) => roomId);
}

/** The newest first, since ids sort by time. */
export function readRoomsOf(
  { views }: Database,
  playerId: string,
  limit: number,
  after?: string,
): Promise<(RoomRow & { present: boolean })[]> {
  const rooms = views
    .selectFrom('rooms.members as member')
    .innerJoin('rooms.rooms as room', 'room.id', 'member.roomId')
    .selectAll('room')
    .select('member.present')
    .where('member.playerId', '=', playerId);
  const page = after === undefined ? rooms : rooms.where('member.roomId', '<', after);
  return page.orderBy('member.roomId', 'desc').limit(limit).execute();
}

interface RoomFilter {
  /** A room's id, part of its name, or the whole name of someone who has been in it. */
  readonly text?: string;
  /** The text, read as a code. */
  readonly code?: string;
  readonly playerId?: string;
  readonly status?: 'open' | 'closed';
  readonly after?: string;
}

/** The newest first. */
export function searchRooms(
  { views }: Database,
  { text, code = '', playerId, status, after }: RoomFilter,
  limit: number,
): Promise<(RoomRow & { people: number })[]> {
  const people = sql<number>`(select count(*) from rooms.members where room_id = room.id)`.as('people');
  const memberships = views.selectFrom('rooms.members').select('roomId');
  let query = views.selectFrom('rooms.rooms as room').selectAll().select(people);
  if (text) {
    const named = sql<string>`(select id from moderation.players where name_key = lower(${text}))`;
    query = query.where((where) =>
      where.or([
        where('id', '=', text),
        where('code', '=', code),
        sql<boolean>`strpos(lower(name), lower(${text})) > 0`,
        where('id', 'in', memberships.where('playerId', 'in', named)),
      ]),
    );
  }
  if (playerId !== undefined) query = query.where('id', 'in', memberships.where('playerId', '=', playerId));
  if (status !== undefined) query = query.where('endedAt', status === 'open' ? 'is' : 'is not', null);
  if (after !== undefined) query = query.where('id', '<', after);
  return query.orderBy('id', 'desc').limit(limit).execute();
}
