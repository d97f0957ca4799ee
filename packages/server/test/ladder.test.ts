import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, via, watching } from './support/tables.ts';

const game = 'tic-tac-toe';
const password = 'a long enough password';

describe.each(hasPostgres ? ['postgres', 'embedded'] : ['embedded'])('on %s', (kind) => {
  let database;
  let nodes;
  let admin;
  let accounts = 0;
  beforeAll(async () => {
    database = await createMigratedDatabase(kind);
    const first = await startTestServer({ database });
    // The embedded database serves one node, which then stands for both.
    nodes = [first, kind === 'postgres' ? await startTestServer({ database }) : first];
    admin = await first.admin();
  });
  afterAll(async () => {
    await Promise.all([...new Set(nodes)].map((node) => node.stop()));
    await database.drop();
  });

  async function account(name = `Player ${++accounts}`) {
    const guest = await nodes[0].guest(name);
    await ok(guest.call('account.register', { email: `${guest.player.id}@example.com`, password }));
    return guest;
  }

  async function seatRated(winner, loser, table = { game }) {
    const { code, id } = await ok(winner.call('match.create', { ...table, rated: true }));
    await ok(loser.call('match.join', { code }));
    return { matchId: id };
  }

  const beat = async (winner, loser, table) => ok(loser.call('match.resign', await seatRated(winner, loser, table)));
  const ratingOf = async ({ player, call }) => (await ok(call('profile.get', { playerId: player.id }))).ratings[0];

  describe('ratings', () => {
    test('change once, with the ending, and are provisional at first', async () => {
      const [winner, loser] = [await account(), await account()];
      const key = await seatRated(winner, loser);
      await Promise.all(nodes.map((node) => ok(via(node, loser).call('match.resign', key))));
      expect(await ratingOf(winner)).toMatchObject({ game, games: 1, rating: 1662, deviation: 290, provisional: true });
      const { ratings } = await ok(nodes[1].call('external', 'ratings.ofMatch', key));
      expect(ratings.map(({ change }) => change).sort()).toEqual([-162, 162]);
    });

    test('count each of the matches that one player finishes at the same moment', async () => {
      const champion = await account();
      const losers = await Promise.all(Array.from({ length: 6 }, () => account()));
      const keys = await Promise.all(losers.map((loser) => seatRated(champion, loser)));
      await Promise.all(
        losers.map((loser, index) => ok(via(nodes[index % 2], loser).call('match.resign', keys[index]))),
      );
      const { games, history } = await ratingOf(champion);
      expect([games, history.length]).toEqual([6, 6]);
      expect(history.every(({ rating }, index) => rating > (history[index - 1]?.rating ?? 1500))).toBe(true);
    });

    test('are for registered players, and for rated matches with a result', async () => {
      const [host, friend, guest] = [await account(), await account(), await nodes[0].guest()];
      expect(await errorOf(guest.call('match.create', { game, rated: true }))).toBe('not_registered');
      expect(await errorOf(host.call('match.create', { game, rated: true, bots: ['easy'] }))).toBe('invalid_input');
      const { code } = await ok(host.call('match.create', { game, rated: true }));
      expect(await errorOf(guest.call('match.join', { code }))).toBe('not_registered');
      await ok(admin.call('matches.abort', await seatRated(host, friend)));
      const casual = await ok(
        friend.call('match.join', { code: (await ok(host.call('match.create', { game }))).code }),
      );
      await ok(friend.call('match.resign', { matchId: casual.id }));
      expect(await ratingOf(host)).toBeUndefined();

      const asked = { playerId: host.player.id };
      expect(await ok(host.call('profile.get', asked))).toMatchObject({
        results: [{ game, wins: 1, losses: 0 }],
        recent: [{ id: casual.id }],
      });
      expect((await ok(guest.call('profile.get', asked))).recent).toEqual([]);
    });
  });

  test('a ranked player is renamed, then erased: the old name is nowhere, and ranks have no gap', async () => {
    const table = { game: 'shield-lunge-counter' };
    const [top, middle, bottom] = [await account('Top'), await account('Middling'), await account('Bottom')];
    await beat(top, bottom, table);
    const { id: matchId } = await beat(middle, bottom, table);
    const ladder = async (period, limit) => {
      const { places, me } = await ok(via(nodes[1], bottom).call('leaderboard.get', { ...table, period, limit }));
      return [...places, me].map(({ rank, player }) => `${rank} ${player.name}`);
    };
    expect(await ladder('week', 1)).toEqual(['1 Top', '3 Bottom']);
    await ok(via(nodes[1], bottom).call('match.get', { matchId }));

    await ok(middle.call('account.rename', { name: 'Renamed' }));
    expect(await ladder('all')).toEqual(['1 Top', '2 Renamed', '3 Bottom', '3 Bottom']);
    await ok(middle.call('account.erase', { password }));
    for (const period of ['week', 'all']) expect(await ladder(period)).toEqual(['1 Top', '2 Bottom', '2 Bottom']);
    const reads = [
      ['match.get', { matchId }],
      ['match.export', { matchId }],
      ['match.list', { status: 'ended' }],
      ['profile.get', { playerId: bottom.player.id }],
    ];
    await vi.waitFor(async () => {
      const answers = await Promise.all(reads.map((read) => ok(via(nodes[1], bottom).call(...read))));
      expect(JSON.stringify(answers)).not.toMatch(/Middling|Renamed/);
    }, 10_000);
  });

  test('a new name reaches a live match on every node, with a higher seq', async () => {
    const { host, friend, match, matchId } = await seatTwo(nodes[0]);
    const socket = await watching(via(nodes[1], friend), matchId);
    await ok(host.call('account.rename', { name: 'Newly named' }));
    expect(await socket.nextPush('match')).toMatchObject({
      seq: match.seq + 1,
      deadline: match.deadline,
      players: [{ name: 'Newly named' }, {}],
    });
  });

  test("memory's high scores go by difficulty", async () => {
    const guest = await nodes[0].guest();
    let match = await ok(guest.call('match.create', { game: 'memory', options: { difficulty: 7 } }));
    for (const flip of [0, 1, 0, 2, 0, 3]) {
      if (match.view.stats.found === 0)
        match = await ok(guest.call('match.move', { matchId: match.id, turn: match.turn, move: { flip } }));
    }
    await ok(guest.call('match.resign', { matchId: match.id }));
    const board = (difficulty) =>
      ok(guest.call('leaderboard.get', { game: 'memory', options: { difficulty }, period: 'week' }));
    expect((await board(7)).me).toMatchObject({ rank: 1, score: match.view.score, matchId: match.id });
    expect(await board(6)).toEqual({ places: [], me: null });
  });

  test('a player is shown their own habits', async () => {
    const { host, friend, matchId } = await seatTwo(nodes[0], { game: 'rock-paper-scissors' });
    for (const [turn, gesture] of ['paper', 'paper', 'scissors', 'rock'].entries()) {
      await ok(host.call('match.move', { matchId, turn, move: { gesture } }));
      await ok(friend.call('match.move', { matchId, turn, move: { gesture: 'rock' } }));
    }
    await ok(host.call('match.resign', { matchId }));
    expect(await ok(host.call('profile.habits', { game: 'rock-paper-scissors' }))).toEqual({
      matches: 1,
      counts: {
        'opening.paper': 1,
        'throw.paper': 2,
        'throw.scissors': 1,
        'throw.rock': 1,
        'won.kept': 1,
        'won.up': 1,
        'lost.up': 1,
      },
    });
  });

  describe('quick match', () => {
    async function queueUp(node, guest, input = { game }) {
      const socket = await via(node, guest).socket();
      expect((await socket.request('queue.join', input)).error).toBeUndefined();
      return socket;
    }

    test('tells every socket of a paired player why its wait has ended', async () => {
      const [player, other] = [await account(), await account()];
      const tabs = [await queueUp(nodes[0], player), await queueUp(nodes[1], player, { game: 'four-in-a-row' })];
      const { id: matchId } = await (await queueUp(nodes[0], other)).nextPush('match');
      expect(await Promise.all(tabs.map((tab) => tab.nextPush('dequeued')))).toEqual([
        { game, reason: 'paired', matchId },
        { game: 'four-in-a-row', reason: 'paired_elsewhere', matchId },
      ]);
    });

    test('drops a player who goes on vacation, and a game that is withdrawn, and says why', async () => {
      const [traveller, hopeful] = [await account(), await account()];
      const sockets = [await queueUp(nodes[1], traveller), await queueUp(nodes[1], hopeful, { game: 'four-in-a-row' })];
      const offer = (value) => ok(admin.call('constants.set', { name: 'four-in-a-row.offered', value }));
      await ok(traveller.call('vacation.start'));
      await offer(false);
      expect(await Promise.all(sockets.map((socket) => socket.nextPush('dequeued')))).toEqual([
        { game, reason: 'vacation', matchId: null },
        { game: 'four-in-a-row', reason: 'withdrawn', matchId: null },
      ]);
      await ok(traveller.call('vacation.end'));
      await offer(true);
      expect((await ok(hopeful.call('lobby.watch'))).queues).toEqual([]);
    });

    test('pairs each of a crowd once, across nodes', async () => {
      const guests = await Promise.all(Array.from({ length: 12 }, () => nodes[0].guest()));
      const sockets = await Promise.all(guests.map((guest, index) => queueUp(nodes[index % 2], guest)));
      const matches = await Promise.all(sockets.map((socket) => socket.nextPush('match')));
      expect(new Set(matches.map(({ id }) => id)).size).toBe(6);
      expect(matches.every(({ status, rated, seat }) => status === 'playing' && !rated && seat !== null)).toBe(true);
      for (const guest of guests)
        expect((await ok(guest.call('match.list', { status: 'live' }))).matches).toHaveLength(1);
    });

    test('never pairs an account on two devices with itself, and gives both the one rated match', async () => {
      const [player, other] = [await account(), await account()];
      const devices = [await queueUp(nodes[0], player), await queueUp(nodes[1], player)];
      expect((await ok(player.call('match.list', { status: 'live' }))).matches).toEqual([]);
      const { id, rated } = await (await queueUp(nodes[1], other)).nextPush('match');
      expect(rated).toBe(true);
      for (const device of devices) expect((await device.nextPush('match')).id).toBe(id);
    });

    test('pairs nobody with someone who has left, gone, or waits for another game', async () => {
      const [left, gone, elsewhere, last] = await Promise.all(Array.from({ length: 4 }, () => nodes[0].guest()));
      await (await queueUp(nodes[0], left)).request('queue.leave', { game });
      await (await queueUp(nodes[0], gone)).close();
      await vi.waitFor(async () => expect((await ok(last.call('lobby.watch'))).queues).toEqual([]), 10_000);
      const waiting = [
        await queueUp(nodes[1], elsewhere, { game: 'rock-paper-scissors' }),
        await queueUp(nodes[1], last),
      ];
      expect((await ok(last.call('match.list', { status: 'live' }))).matches).toEqual([]);
      expect(await errorOf(last.call('queue.join', { game }))).toBe('invalid_input');
      expect((await waiting[0].request('queue.join', { game: 'memory' })).error.code).toBe('invalid_input');
      await Promise.all([
        waiting[0].request('queue.leave', { game: 'rock-paper-scissors' }),
        waiting[1].request('queue.leave', { game }),
      ]);
    });

    test('keeps distant ratings apart until the window has widened', async () => {
      const [strong, weak] = [await account(), await account()];
      await beat(strong, weak);
      const widen = (value) => ok(admin.call('constants.set', { name: 'queue.wideningPerSecond', value }));
      await widen(0);
      const sockets = [await queueUp(nodes[0], strong), await queueUp(nodes[0], weak)];
      expect((await ok(weak.call('match.list', { status: 'live' }))).matches).toEqual([]);
      await widen(5000);
      await Promise.all(sockets.map((socket) => socket.nextPush('match')));
    });
  });

  test('the lobby shows listed tables only, as they open, start and end', async () => {
    const visitor = await nodes[1].socket('external');
    await visitor.request('lobby.watch');
    const [host, friend] = [await nodes[0].guest(), await nodes[0].guest()];
    await ok(host.call('match.create', { game }));
    const { id, code } = await ok(host.call('match.create', { game, listed: true }));
    expect((await visitor.nextPush('lobby', ({ open }) => open.length > 0)).open).toMatchObject([
      { id, code, players: [host.player, null] },
    ]);
    await ok(friend.call('match.join', { code }));
    expect(await visitor.nextPush('lobby', ({ playing }) => playing.length > 0)).toMatchObject({
      open: [],
      playing: [{ id }],
    });
    visitor.pushes.length = 0;
    await ok(friend.call('match.resign', { matchId: id }));
    await vi.waitFor(() => expect(visitor.pushes.at(-1)?.data.playing).toEqual([]), 10_000);
  });

  test("a player's reaction reaches watchers on every node, and a spectator cannot react", async () => {
    const { friend, matchId } = await seatTwo(nodes[0]);
    const spectator = await watching(await nodes[1].guest(), matchId);
    await ok(friend.call('match.react', { matchId, reaction: 'oops' }));
    expect(await spectator.nextPush('reaction')).toEqual({ matchId, seat: 1, reaction: 'oops' });
    expect((await spectator.request('match.react', { matchId, reaction: 'oops' })).error.code).toBe('not_a_player');
  });
});
