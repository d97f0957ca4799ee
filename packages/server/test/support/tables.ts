import type { TestGuest, TestServer } from './server.ts';
import type { Json } from './socket.ts';

export const winForX = ['sq11', 'sq21', 'sq12', 'sq22', 'sq13'];

/** The body of a reply that must have succeeded. */
export async function ok(reply: Promise<{ status: number; body: Json }>): Promise<Json> {
  const { status, body } = await reply;
  if (status !== 200) throw new Error(`Expected 200, but got ${status}: ${JSON.stringify(body)}`);
  return body;
}

export async function errorOf(reply: Promise<{ body: Json }>): Promise<string | undefined> {
  return (await reply).body.error?.code;
}

/** The same player, speaking to another node. */
export function via(server: TestServer, { token, player }: TestGuest): TestGuest {
  return {
    token,
    player,
    call: (command, input) => server.call('player', command, input, token),
    socket: () => server.socket('player', token),
  };
}

/** Two new guests at a table that has started. */
export async function seatTwo(server: TestServer, table: object = {}) {
  const [host, friend] = await Promise.all([server.guest('Host'), server.guest('Friend')]);
  const { code } = await ok(host.call('match.create', { game: 'tic-tac-toe', ...table }));
  const match = await ok(friend.call('match.join', { code }));
  const matchId: string = match.id;
  return {
    host,
    friend,
    match,
    matchId,
    code,
    /** Marks these squares in turn, from the first move, and gives the last reply. */
    async play(squares: readonly string[]): Promise<Json> {
      let last = match;
      for (const [turn, square] of squares.entries()) {
        last = await ok((turn % 2 === 0 ? host : friend).call('match.move', { matchId, turn, move: { square } }));
      }
      return last;
    },
  };
}

export async function watching(guest: TestGuest, matchId: string) {
  const socket = await guest.socket();
  await socket.request('match.watch', { matchId });
  return socket;
}
