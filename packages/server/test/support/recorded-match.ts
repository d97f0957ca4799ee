import { openRoom } from './rooms.ts';
import type { TestServer } from './server.ts';
import type { Json, TestSocket } from './socket.ts';

interface Table {
  readonly game: string;
  readonly people: number;
  readonly bots?: number;
  readonly options?: object;
}

/**
 * One table in a room, for tests of secrecy. Each player, a spectator and the shared screen has a socket that watches
 * the room and the match. Its `frames` are all that it has received: replies, errors, matches, rooms and presence.
 */
export async function recordMatch(server: TestServer, { game, people, bots = 0, options }: Table) {
  const room = await openRoom(server, people);
  for (let count = 0; count < bots; count++) await room.send('addBot', { level: 'easy' });
  const [spectator, screen, ...phones] = (await Promise.all([
    server.guest('Spectator').then((guest) => guest.socket()),
    server.socket('external'),
    ...room.guests.map((guest) => guest.socket()),
  ])) as [TestSocket, TestSocket, ...TestSocket[]];
  const sockets = [spectator, screen, ...phones];
  const askAll = (command: string, input: object) => Promise.all(sockets.map((socket) => ask(socket, command, input)));

  await askAll('room.watch', { roomId: room.roomId });
  const { contest } = await room.send('play', { game, format: 'table', options });
  const { matchId, playerIds } = contest.matches[0] as { matchId: string; playerIds: string[] };
  await askAll('match.watch', { matchId });
  /** By seat. A bot's is undefined. */
  const seats = playerIds.map((id) => phones[room.guests.findIndex(({ player }) => player.id === id)]);

  return {
    room,
    matchId,
    seats,
    spectator,
    screen,
    /** The match as this socket may see it. */
    get: (socket = screen): Promise<Json> => ask(socket, 'match.get', { matchId }),
    /** Gives the whole reply, so that a refusal can be read. */
    move: (socket: TestSocket, turn: number, move: unknown, requestId?: string): Promise<Json> =>
      socket.request('match.move', { matchId, turn, move, requestId }),
    /** What this socket received before the first frame in which the match has ended. */
    framesBeforeEnd({ frames }: TestSocket): Json[] {
      const end = frames.findIndex(({ data }) => data?.id === matchId && data.status !== 'playing');
      return end < 0 ? [...frames] : frames.slice(0, end);
    },
    close: () => Promise.all(sockets.map((socket) => socket.close())),
  };
}

async function ask(socket: TestSocket, command: string, input: object): Promise<Json> {
  const { data, error } = await socket.request(command, input);
  if (error) throw new Error(`${command} was refused: ${JSON.stringify(error)}`);
  return data;
}
