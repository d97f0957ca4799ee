import { request } from '@parlour/protocol/client';
import { expect, onTestFinished } from 'vitest';
import { enrol } from '../chaos/player.ts';
import { openSocket } from './socket.ts';
import { winForX } from './tables.ts';

export const patiently = { timeout: 40_000, interval: 50 };

/** Over HTTP, once. Throws a `CommandError`. */
export function call(node, { token }, command, input = {}) {
  return request({ url: node.url, session: 'player', token }, command, input);
}

export async function readiness(url: string) {
  return (await fetch(`${url}/readyz`)).status;
}

export async function untilReady(nodes) {
  for (const { url } of nodes) await expect.poll(() => readiness(url), patiently).toBe(200);
}

/** A bare socket, until the test ends. */
export async function socketTo(node, { token }) {
  const socket = await openSocket(`${node.url}/api/v1/player/socket`, {
    headers: { authorization: `Bearer ${token}` },
  });
  onTestFinished(() => socket.ws.terminate());
  return socket;
}

/** Two new players at tic-tac-toe, which the first of them is to win. */
export async function seatPair(node, table = {}) {
  const players = await Promise.all([0, 1].map(() => enrol(node.url, table.rated ? 'account' : 'guest')));
  const { code } = await call(node, players[0], 'match.create', { game: 'tic-tac-toe', ...table });
  const { id: matchId } = await call(node, players[1], 'match.join', { code });
  const moveAt = (turn) => ({ matchId, turn, move: { square: winForX[turn] } });
  return {
    players,
    matchId,
    moveAt,
    play: (through, turn) => call(through, players[turn % 2], 'match.move', moveAt(turn)),
  };
}

/** A whole game with each player on a node of their own, who moves on hearing of the other's move. Gives each reply. */
export async function playAcross(nodes, table = {}) {
  const { players, matchId, moveAt } = await seatPair(nodes[0], table);
  const sockets = await Promise.all(players.map((player, seat) => socketTo(nodes[seat], player)));
  for (const socket of sockets) await socket.request('match.watch', { matchId });
  const replies = [];
  for (const turn of winForX.keys()) {
    const { data, error } = await sockets[turn % 2].request('match.move', moveAt(turn));
    expect(error).toBeUndefined();
    await sockets[1 - (turn % 2)].nextPush('match', ({ seq }) => seq >= data.seq);
    replies.push(data);
  }
  return replies;
}
