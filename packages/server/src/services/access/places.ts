import { seatOf } from '@parlour/engine';
import { Refusal } from '@parlour/protocol';
import { hasPlace } from '../../data/access.ts';
import { readMatch } from '../../data/matches.ts';
import { readRoom } from '../../data/rooms.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { hourMs } from '../../system/durations.ts';
import type { MatchCache } from '../matches/match.ts';
import { findMatch } from '../matches/missing-rules.ts';
import { isInside, type RoomCache } from '../rooms/room.ts';

/** A shared screen can still load the evening's podium. */
const shownAfterClosingMs = hourMs;

/** The tables and rooms of a private server: which take guests, and who may be in each. Each has an id of either kind. */
export class Places {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchCache,
    private readonly rooms: RoomCache,
    private readonly clock: Clock,
  ) {}

  /** A room that is neither locked nor closed, or a table outside a room at which a guest could still sit down. */
  async isOpen(id: string): Promise<boolean> {
    const room = await this.rooms.find(id);
    if (room) {
      await this.rooms.refresh(room);
      return room.state.endedAt === null && !room.state.settings.locked;
    }
    const match = await findMatch(this.matches, id);
    if (match instanceof Refusal) return false;
    await this.matches.refresh(match);
    const { status, terms } = match.state;
    if (match.roomId || terms.rated) return false;
    return status === 'waiting' || (status === 'playing' && match.rules.join !== undefined);
  }

  /** From memory alone, so a move costs no query. False proves nothing. */
  isKnownIn(playerId: string, id: string): boolean {
    const match = this.matches.logs.get(id);
    if (match) return seatOf(match.state, playerId) !== null;
    const room = this.rooms.logs.get(id);
    return room !== undefined && isInside(room.state, playerId);
  }

  /** A guest has the places that their codes led to, those that they have been in, and every table of such a room. */
  async hasGuest(playerId: string, id: string): Promise<boolean> {
    // Commands that wait for one load go on in the order in which they came.
    const match = this.rooms.logs.has(id) ? null : await findMatch(this.matches, id);
    if (this.isKnownIn(playerId, id)) return true;
    const roomId = match instanceof Refusal ? (await readMatch(this.database, id))?.roomId : match?.roomId;
    return hasPlace(this.database, playerId, roomId ? [id, roomId] : [id]);
  }

  /** What a shared screen shows, which has no player: a room, and its tables. */
  async isOnShow(id: string): Promise<boolean> {
    const match = this.matches.logs.get(id) ?? (await readMatch(this.database, id));
    const roomId = match ? match.roomId : id;
    const room = roomId ? await readRoom(this.database, roomId) : undefined;
    return room !== undefined && (room.endedAt === null || this.clock.now() < room.endedAt + shownAfterClosingMs);
  }
}
