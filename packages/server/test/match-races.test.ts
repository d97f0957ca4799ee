import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, via, watching, winForX } from './support/tables.ts';

describe.skipIf(!hasPostgres)('two nodes on one Postgres', () => {
  let database;
  let nodes;
  beforeAll(async () => {
    database = await createMigratedDatabase('postgres');
    nodes = await Promise.all([startTestServer({ database }), startTestServer({ database })]);
  });
  afterAll(async () => {
    await Promise.all(nodes.map((node) => node.stop()));
    await database.drop();
  });

  const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

  test('of twenty who join the last seat at once, one is seated', async () => {
    const { code } = await ok((await nodes[0].guest()).call('match.create', { game: 'tic-tac-toe' }));
    const guests = await times(20, (index) => nodes[index % 2].guest());
    const errors = await Promise.all(guests.map((guest) => errorOf(guest.call('match.join', { code }))));
    expect(errors.filter((error) => error === 'match_full')).toHaveLength(19);
    expect(errors).toContain(undefined);
  });

  test('a move sent to both nodes at once counts once, and both replies succeed', async () => {
    await times(10, async () => {
      const { host, matchId } = await seatTwo(nodes[0]);
      const move = { matchId, turn: 0, move: { square: 'sq11' } };
      const replies = await Promise.all(nodes.map((node) => ok(via(node, host).call('match.move', move))));
      expect(replies.map(({ seq }) => seq)).toEqual([2, 2]);
    });
  });

  test('of two different moves for one turn, the one that was acknowledged is the one that stands', async () => {
    await times(10, async () => {
      const { host, matchId } = await seatTwo(nodes[0]);
      await via(nodes[1], host).call('match.get', { matchId });
      const replies = await Promise.all(
        ['sq11', 'sq12'].map((square, index) =>
          via(nodes[index], host).call('match.move', { matchId, turn: 0, move: { square } }),
        ),
      );
      const winner = replies.findIndex(({ status }) => status === 200);
      expect(replies[1 - winner].body.error.code).toBe('stale_turn');
      for (const node of nodes)
        expect((await ok(via(node, host).call('match.get', { matchId }))).view.last).toBe(winner);
    });
  });

  test('when both ask for a rematch at once, there is one new match with both in it', async () => {
    await times(10, async () => {
      const { host, friend, matchId, play } = await seatTwo(nodes[0]);
      await play(winForX);
      const askers = [host, via(nodes[1], friend), via(nodes[1], host), friend];
      const replies = await Promise.all(askers.map((guest) => ok(guest.call('match.rematch', { matchId }))));
      const [rematchId, ...others] = new Set(replies.flatMap((reply) => reply.rematchId ?? []));
      expect(others).toEqual([]);
      const { matches } = await ok(host.call('match.list', { status: 'live' }));
      expect(matches).toMatchObject([{ id: rematchId, players: [friend.player, host.player] }]);
    });
  });

  test('a player who is banned as they take a seat forfeits it', async () => {
    const [host, late] = [await nodes[0].guest(), await nodes[0].guest()];
    const { id: matchId, code } = await ok(host.call('match.create', { game: 'tic-tac-toe' }));
    const [watcher, socket] = [await watching(host, matchId), await late.socket()];
    // The ban has committed and its matches have been seen to, but this socket has not heard of it.
    await database.query("update accounts.player set state = 'banned' where id = $1", [late.player.id]);
    await socket.request('match.join', { code });
    expect((await watcher.nextPush('match', ({ result }) => result)).result).toMatchObject({
      ranks: [1, 2],
      reason: 'banned',
    });
  });

  test('a requestId sent to both nodes at once creates one match', async () => {
    const guest = await nodes[0].guest();
    await times(10, async (index) => {
      const input = { game: 'tic-tac-toe', requestId: String(index) };
      const [a, b] = await Promise.all(nodes.map((node) => ok(via(node, guest).call('match.create', input))));
      expect(a.id).toBe(b.id);
    });
  });

  test('a node that is behind reads on before it refuses, and its watchers hear of every move', async () => {
    const { host, friend, matchId } = await seatTwo(nodes[0]);
    const spectator = await watching(await nodes[1].guest(), matchId);
    for (const [turn, square] of winForX.entries()) {
      await ok((turn % 2 === 0 ? host : via(nodes[1], friend)).call('match.move', { matchId, turn, move: { square } }));
    }
    await spectator.nextPush('match', ({ status }) => status === 'finished');
    expect(spectator.pushes.filter(({ event }) => event === 'match').map(({ data }) => data.turn)).toEqual([
      1, 2, 3, 4, 5,
    ]);
  });
});
