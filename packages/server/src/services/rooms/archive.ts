import { Refusal } from '@parlour/protocol';
import { memberOf } from '@parlour/rooms';
import type { Answered, Asked } from '../../call.ts';
import { readPlayers } from '../../data/players.ts';
import { readRoomsOf, searchRooms } from '../../data/rooms.ts';
import type { Database } from '../../db/database.ts';
import { readPage } from '../../system/page.ts';
import type { Pay } from '../long-reads.ts';
import { parseCode } from '../matches/codes.ts';
import * as decisions from './decisions.ts';
import { presentResults, presentRoom, type RoomAdvancer, type RoomCache } from './room.ts';

/** Loading a room folds up to this many inputs after its checkpoint. */
const rowsPerRoom = 200;

/** Rooms seen from outside: by administrators, and in a player's export. No name is masked. */
export class RoomArchive {
  constructor(
    private readonly database: Database,
    private readonly cache: RoomCache,
    private readonly advancer: RoomAdvancer,
  ) {}

  async search({ limit, ...filter }: Asked<'rooms.search'>): Answered<'rooms.search'> {
    const code = parseCode(filter.text ?? '');
    const { rows, next } = await readPage(
      limit,
      (size) => searchRooms(this.database, { ...filter, code }, size),
      ({ id }) => id,
    );
    const hosts = await readPlayers(
      this.database,
      rows.map(({ hostId }) => hostId),
    );
    const rooms = rows.flatMap(({ id, code, name, hostId, people, createdAt, endedAt }) => {
      const host = hosts.get(hostId);
      return host ? { id, code, name, host, people, createdAt, endedAt } : [];
    });
    return { rooms, next };
  }

  async inspect(roomId: string): Answered<'rooms.inspect'> {
    const live = await this.cache.find(roomId);
    if (!live) return new Refusal('room_not_found');
    await this.advancer.catchUp(live);
    return { room: presentRoom({ ...live, maskName: (name) => name }, true), contests: presentResults(live.state) };
  }

  async close(roomId: string): Answered<'rooms.close'> {
    const live = await this.cache.find(roomId);
    if (!live) return new Refusal('room_not_found');
    await this.advancer.change(live, null, decisions.close);
    await this.advancer.catchUp(live);
    return {};
  }

  /** A player's latest rooms, each with their own points and placings. */
  async exportPlayer(playerId: string, limit: number, pay: Pay): Promise<object[]> {
    const rooms: object[] = [];
    for (const { id, name, createdAt, endedAt } of await readRoomsOf(this.database, playerId, limit)) {
      const live = await this.cache.find(id);
      if (!live) continue;
      await this.cache.refresh(live);
      const { state } = live;
      const placings = state.finished.flatMap(({ placings, ...contest }) =>
        placings.flatMap(({ playerId: id, ...placing }) => (id === playerId ? { ...contest, ...placing } : [])),
      );
      const points = memberOf(state, playerId)?.points ?? 0;
      rooms.push({ id, name, createdAt, endedAt, host: state.hostId === playerId, points, placings });
      await pay(Math.min(state.seq + 1, rowsPerRoom));
    }
    return rooms;
  }
}
