import { expect } from 'vitest';
import type { TestGuest, TestServer } from './server.ts';
import type { Json } from './socket.ts';
import { ok, winForX } from './tables.ts';

/** A room of new guests, the first of them its host. */
export async function openRoom(server: TestServer, count: number, input: object = {}) {
  const guests = await Promise.all(Array.from({ length: count }, (_, index) => server.guest(`Guest ${index}`)));
  const host = guests[0] as TestGuest;
  const { id: roomId, code } = await ok(host.call('room.create', input));
  for (const guest of guests.slice(1)) await ok(guest.call('room.join', { code }));
  const guestOf = (id: string) => guests.find(({ player }) => player.id === id) as TestGuest;
  const get = () => ok(host.call('room.get', { roomId }));

  /** Reads the room until it is as wanted. */
  async function until(isWanted: (room: Json) => unknown): Promise<Json> {
    let room: Json;
    await expect
      .poll(async () => {
        room = await get();
        return isWanted(room);
      })
      .toBeTruthy();
    return room;
  }

  return {
    guests,
    host,
    roomId,
    code,
    guestOf,
    get,
    until,
    /** Sends a command about the room, as its host. */
    send: (command: string, fields: object = {}) => ok(host.call(`room.${command}`, { roomId, ...fields })),
    /** Plays a table of tic-tac-toe, which seat 0 wins unless other squares are given. */
    async playOut({ matchId, playerIds }: Json, squares = winForX): Promise<void> {
      for (const [turn, square] of squares.entries())
        await ok(guestOf(playerIds[turn % 2]).call('match.move', { matchId, turn, move: { square } }));
    },
  };
}
