import { makeRandom } from '@parlour/engine';
import { isOver } from '@parlour/protocol';
import { SessionClient } from '@parlour/protocol/client';
import { pick } from 'parlour/game';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openSocket as openNodeSocket } from '../../protocol/src/client/node-socket.ts';
import { hasPostgres } from './support/databases.ts';
import { catalogue } from './support/games.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestGuest, type TestServer } from './support/server.ts';
import { openSocket } from './support/socket.ts';
import { ok, seatTwo, watching } from './support/tables.ts';

const clock = new ManualClock();
const nodes: TestServer[] = [];
let server: TestServer;

beforeAll(async () => {
  server = await startTestServer({ clock });
  nodes.push(server);
  if (hasPostgres) nodes.push(await startTestServer({ clock, database: server.database }));
  for (const node of nodes) await node.components.ticker.stop();
});
afterAll(async () => {
  for (const node of nodes.toReversed()) await node.stop();
});

async function watchChanges({ token }: TestGuest, matchId: string) {
  const headers = { authorization: `Bearer ${token}` };
  const socket = await openSocket(`${server.url}/api/v1/player/socket?changes=1`, { headers });
  onTestFinished(() => socket.close());
  await socket.request('match.watch', { matchId });
  return socket;
}

/** A SessionClient on a line that a test can cut. */
function connect(node: TestServer, { token }: TestGuest) {
  const line = { changes: 0, losesNextChange: false, cut: () => {} };
  const client = new SessionClient({
    url: node.url,
    session: 'player',
    token,
    openSocket(url, headers, listeners) {
      line.cut = () => listeners.closed(1006);
      function received(text: string) {
        const isChange = JSON.parse(text).data?.from !== undefined;
        if (isChange) line.changes++;
        if (isChange && line.losesNextChange) line.losesNextChange = false;
        else listeners.received(text);
      }
      return openNodeSocket(url, headers, { ...listeners, received });
    },
  });
  onTestFinished(() => client.close());
  const held = new Map();
  client.on('match', (match) => held.set(match.id, match));
  const get = (matchId: string) => ok(node.call('player', 'match.get', { matchId }, token));
  return { client, line, held, get };
}

test('a socket that asks for changes gets what differs, and any other the whole match', async () => {
  const { host, friend, matchId, match } = await seatTwo(server);
  const [mover, opponent] = [await watchChanges(host, matchId), await watchChanges(friend, matchId)];
  const plain = await watching(friend, matchId);
  clock.advance(1);
  const { data } = await mover.request('match.move', { matchId, turn: 0, move: { square: 'sq22' } });
  expect(data).toEqual({
    id: matchId,
    from: match.seq,
    seq: match.seq + 1,
    turn: 1,
    waitingFor: [1],
    deadline: match.deadline + 1,
    viewPatch: [
      [['board', 4], 'X'],
      [['last'], 4],
    ],
  });
  expect(await opponent.nextPush('change')).toEqual(data);
  const whole = await ok(friend.call('match.get', { matchId }));
  expect(await plain.nextPush('match')).toEqual(whole);
  expect((await opponent.request('match.get', { matchId })).data).toEqual(whole);

  await opponent.request('match.unwatch', { matchId });
  const reply = await opponent.request('match.move', { matchId, turn: 1, move: { square: 'sq11' } });
  expect(reply.data).toEqual(await ok(friend.call('match.get', { matchId })));
});

test('a move that changes nothing in a view tells its viewer only who is awaited', async () => {
  const { host, friend, matchId, match } = await seatTwo(server, { game: 'rock-paper-scissors' });
  const opponent = await watchChanges(friend, matchId);
  await ok(
    host.call('match.move', { matchId, turn: 0, move: (await ok(host.call('match.moves', { matchId }))).moves[0] }),
  );
  const { viewPatch, ...change } = await opponent.nextPush('change');
  expect(change).toEqual({ id: matchId, from: match.seq, seq: match.seq + 1, waitingFor: [1] });
  expect(JSON.stringify(viewPatch ?? [])).not.toMatch(/rock|paper|scissors/);
});

test('a client that has missed a change asks for the whole, and what its user does to a match harms none', async () => {
  const { matchId, play } = await seatTwo(server);
  const { client, line, held, get } = connect(server, await server.guest());
  (await client.call('match.watch', { matchId })).view.board.fill('scribble');
  await play(['sq11']);
  await expect.poll(() => held.get(matchId)).toEqual(await get(matchId));
  line.losesNextChange = true;
  await play(['sq11', 'sq21', 'sq12']);
  await expect.poll(() => held.get(matchId)).toEqual(await get(matchId));
});

test('in a crowd, changes that come together are merged, but not for the two players, nor whole matches or the ending', async () => {
  const { friend, matchId, match, play } = await seatTwo(server);
  const spectator = await server.guest();
  const [merged] = await Promise.all(Array.from({ length: 20 }, () => watchChanges(spectator, matchId)));
  const plain = await watching(spectator, matchId);
  const seated = await watchChanges(friend, matchId);
  const seqsOf = async (socket) => {
    await socket.request('ping');
    return socket.pushes.flatMap(({ data }) => (data.seq === undefined ? [] : data.seq - match.seq));
  };
  await play(['sq11', 'sq21', 'sq12']);
  expect(await seqsOf(merged)).toEqual([1]);
  clock.advance(25);
  expect(await seqsOf(merged)).toEqual([1, 3]);
  await play(['sq11', 'sq21', 'sq12', 'sq22', 'sq13']);
  expect(await seqsOf(merged)).toEqual([1, 3, 5]);
  expect(await seqsOf(plain)).toEqual([1, 2, 3, 4, 5]);
  expect(await seqsOf(seated)).toEqual([1, 2, 3, 4, 5]);
});

describe.skipIf(!hasPostgres)(
  'through drops, a restore and a rematch on two nodes, a rebuilt match equals match.get',
  () => {
    test.each(catalogue.all.map((rules) => [rules.id, rules]))('%s', async (game, rules) => {
      const random = makeRandom('changes', game);
      const seats = rules.seats.max === 1 ? 1 : Math.max(2, rules.seats.min);
      const guests = await Promise.all(Array.from({ length: seats + 1 }, () => server.guest()));
      const viewers = guests.map((guest, index) => connect(nodes[index % 2], guest));
      const players = viewers.slice(0, seats);
      let { id: matchId, code } = await players[0].client.call('match.create', { game, seats });
      for (const { client } of players.slice(1)) await client.call('match.join', { code });
      await viewers[seats].client.call('match.watch', { matchId });

      async function allAgree() {
        const compare = async () => {
          // Hints and bots wait on the clock.
          clock.advance(5);
          const stored = await Promise.all(viewers.map(({ get }) => get(matchId)));
          expect(viewers.map(({ held }) => held.get(matchId))).toEqual(stored);
          return stored[0];
        };
        return vi.waitFor(compare, { timeout: 20_000, interval: 10 });
      }

      async function step({ waitingFor, mayMove = [], seconds, deadline, turn }) {
        const movers = [...waitingFor, ...mayMove];
        if (seconds !== undefined && (movers.length === 0 || random(4) === 0))
          return clock.advance(deadline - clock.now());
        const seat = pick(movers, random);
        const { client, held } = players.find((player) => player.held.get(matchId).seat === seat);
        const { view } = held.get(matchId);
        const moves = rules.legalMoves?.(view, seat) ?? rules.testing.moves(view, seat, random);
        if (moves.length === 0) return;
        await client.call('match.move', { matchId, turn, move: pick(moves, random) }).catch((error) => {
          if (error.code !== 'illegal_move') throw error;
        });
      }

      async function play(steps: number) {
        let match = await allAgree();
        for (let done = 0; done < steps && !isOver(match); done++) {
          if (random(8) === 0) pick(viewers, random).line.cut();
          await step(match);
          match = await allAgree();
        }
        return match;
      }

      const { seq } = await play(1);
      await play(2);
      for (const table of ['checkpoint', 'input'])
        await server.database.query(`delete from matches.${table} where match_id = $1 and seq > $2`, [matchId, seq]);
      let match = await play(10);
      for (const { client } of players) {
        if (!isOver(match)) match = await client.call('match.resign', { matchId });
      }
      await allAgree();
      for (const { client } of players) match = await client.call('match.rematch', { matchId });
      matchId = match.rematchId;
      await play(3);
      for (const { line } of viewers) expect(line.changes).toBeGreaterThan(1);
    });
  },
);
