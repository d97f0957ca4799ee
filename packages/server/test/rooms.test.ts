import { makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createMigratedDatabase, databaseKinds, hasPostgres } from './support/databases.ts';
import { catalogue } from './support/games.ts';
import { ManualClock } from './support/manual-clock.ts';
import { openRoom } from './support/rooms.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, via } from './support/tables.ts';

const game = 'tic-tac-toe';
const drawn = ['sq11', 'sq12', 'sq13', 'sq22', 'sq21', 'sq23', 'sq32', 'sq31', 'sq33'];
const pauseMs = 10_000;

/** It lasts a minute, and lets one latecomer in. */
const party = {
  id: 'party',
  version: 1,
  seats: { min: 2, max: 8 },
  setup: ({ seats }) => ({ turn: 0, scores: [...Array(seats).keys()], full: false }),
  status: ({ turn, scores }) => ({ turn, scores, waitingFor: [], seconds: turn === 0 ? 60 : null }),
  play: () => ({ illegal: 'no' }),
  timeout: (state) => ({ ...state, turn: 1 }),
  join: (state) =>
    state.full ? { illegal: 'full' } : { state: { ...state, full: true, scores: [...state.scores, 9] } },
  view: () => ({}),
};
const broken = { ...party, id: 'broken', setup: () => JSON.parse('{') };

const isFinished = ({ contest }) => contest.status === 'finished';
const isBetweenRounds = ({ contest }) => contest.nextRound;
const pointsOf = ({ members }) => members.map(({ points }) => points).sort((a, b) => b - a);

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new ManualClock();
  let server;
  beforeAll(async () => {
    server = await startTestServer({ kind, clock, games: makeCatalogue([...catalogue.current, party, broken]) });
    await server.components.ticker.stop();
  });
  afterAll(() => server.stop());

  const runTask = (name) =>
    server.components.schedule.tasks.find((task) => task.name === name).run(new AbortController().signal);

  describe('a room', () => {
    test('is opened once for a request, and joined once by a code that leads to no table', async () => {
      const { host, guests, code, roomId, get } = await openRoom(server, 2, { name: ' Friday ', requestId: 'r' });
      expect((await ok(host.call('room.create', { requestId: 'r' }))).id).toBe(roomId);
      await ok(guests[1].call('room.join', { code: code.toLowerCase() }));
      expect(await get()).toMatchObject({
        seq: 1,
        name: 'Friday',
        hostId: host.player.id,
        contest: null,
        members: guests.map(({ player }) => ({ player: { id: player.id, name: player.name }, points: 0 })),
      });
      expect((await host.call('match.join', { code })).body.error).toMatchObject({
        code: 'match_not_found',
        details: { reason: 'room' },
      });
      expect((await host.call('match.join', { code: 'QQQQ' })).body.error.details).toBeUndefined();
      const table = await ok(host.call('match.create', { game }));
      expect(await errorOf(host.call('room.join', { code: table.code }))).toBe('room_not_found');
    });

    test('is run by its host alone, who can lock it, hide its code and remove someone for good', async () => {
      const { guests, code, roomId, send } = await openRoom(server, 2, { plays: false });
      const stranger = await server.guest();
      expect(await errorOf(guests[1].call('room.set', { roomId, locked: true }))).toBe('not_the_host');
      expect(await send('set', { locked: true, codeHidden: true, name: 'Ours' })).toMatchObject({ code, name: 'Ours' });
      expect(await errorOf(stranger.call('room.join', { code }))).toBe('room_locked');
      expect((await ok(stranger.call('room.get', { roomId }))).code).toBeNull();
      await send('set', { locked: false });
      expect((await send('remove', { playerId: guests[1].player.id })).members).toEqual([]);
      expect(await errorOf(guests[1].call('room.join', { code }))).toBe('removed');
    });

    test('passes to a member when its host leaves, or does not answer', async () => {
      const { guests, roomId, send, get } = await openRoom(server, 3);
      const [first, second, third] = guests.map(({ player }) => player.id);
      await ok(guests[2].call('room.takeOver', { roomId }));
      await send('handOver', { playerId: first });
      clock.advance(45_000);
      expect((await send('leave')).hostId).toBe(second);
      await ok(guests[2].call('room.takeOver', { roomId }));
      clock.advance(45_000);
      expect((await get()).hostId).toBe(third);
    });

    test('follows a new name, a ban and an erasure', async () => {
      const { guests, host, get, until } = await openRoom(server, 3, { name: "Ada's evening" });
      await ok(guests[1].call('account.rename', { name: 'Renamed' }));
      await until(({ members }) => members[1].player.name === 'Renamed');
      await ok((await server.admin()).call('player.ban', { playerId: guests[2].player.id, reason: 'Rude' }));
      const { id: roomId } = await get();
      await ok(host.call('account.erase', {}));
      await expect
        .poll(() => ok(guests[1].call('room.get', { roomId })))
        .toMatchObject({ name: '', hostId: guests[1].player.id, former: [{ player: { name: '' } }, {}] });
    });

    test('closes when idle, with nobody connected, and stays in its members’ history', async () => {
      const { guests, code, roomId } = await openRoom(server, 2);
      clock.advance(4 * 3_600_000);
      await runTask('rooms.advance');
      const { rooms } = await ok(guests[1].call('room.list', {}));
      expect(rooms).toMatchObject([{ id: roomId, endedAt: clock.now(), host: { name: 'Guest 0' } }]);
      expect(await errorOf((await server.guest()).call('room.join', { code }))).toBe('room_not_found');
    });
  });

  describe('a contest', () => {
    test('sends each member to their own table, and a screen to none', async () => {
      const { guests, roomId, code, send } = await openRoom(server, 2);
      const [phone, screen] = await Promise.all([guests[1].socket(), server.socket('external', guests[1].token)]);
      await Promise.all([phone.request('room.watch', { roomId }), screen.request('room.watch', { code })]);
      const { contest } = await send('play', { game: 'rock-paper-scissors', format: 'table' });
      const { matchId, playerIds } = contest.matches[0];
      const seat = playerIds.indexOf(guests[1].player.id);
      expect(await phone.nextPush('match')).toMatchObject({ id: matchId, seat, roomId, turnSeconds: 45 });
      await screen.nextPush('room', (room) => room.contest?.matches.length === 1);
      expect((await screen.request('match.watch', { matchId })).data.seat).toBeNull();
      expect(screen.frames.filter(({ event }) => event === 'match')).toEqual([]);
    });

    test('starts once for a request, and says why it cannot', async () => {
      const { host, guests, roomId, send } = await openRoom(server, 2);
      const play = (fields) => errorOf(host.call('room.play', { roomId, game, format: 'knockout', ...fields }));
      expect(await play({ game: 'memory' })).toBe('invalid_input');
      await ok(guests[1].call('room.sitOut', { roomId, sittingOut: true }));
      expect(await play()).toBe('too_few_players');
      await send('addBot', { level: 'easy' });
      expect([await play({ requestId: 'a' }), await play({ requestId: 'a' }), await play()]).toEqual([
        undefined,
        undefined,
        'contest_under_way',
      ]);
    });

    test('by knockout replays a draw with the seats swapped, pauses between rounds, and gives points', async () => {
      const { send, playOut, until, get } = await openRoom(server, 3);
      const [first] = (await send('play', { game, format: 'knockout' })).contest.matches;
      await playOut(first, drawn);
      const [replay] = (
        await until(({ contest }) => contest.matches[0]?.matchId !== first.matchId && contest.matches[0])
      ).contest.matches;
      expect(replay).toMatchObject({ round: 1, playerIds: first.playerIds.toReversed() });
      await playOut(replay);
      expect((await until(isBetweenRounds)).contest.nextRound).toEqual({ at: clock.now() + pauseMs });
      clock.advance(pauseMs);
      const [final] = (await get()).contest.matches;
      await playOut(final);
      const room = await until(isFinished);
      expect(room.contest.standings[0]).toMatchObject({ playerId: final.playerIds[0], rank: 1, points: 10 });
      expect(pointsOf(room)).toEqual([10, 7, 5]);
      expect((await send('results')).contests).toMatchObject([{ game, standings: room.contest.standings }]);
    });

    test('goes on without one who is absent, and one who leaves', async () => {
      const { send, guestOf, roomId, until } = await openRoom(server, 4);
      const [one, other] = (await send('play', { game, format: 'knockout', turnSeconds: 20 })).contest.matches;
      await ok(guestOf(other.playerIds[1]).call('room.leave', { roomId }));
      await until(({ contest }) => contest.matches.length === 1);
      clock.advance(20_000);
      await runTask('matches.expire');
      await until(isBetweenRounds);
      clock.advance(pauseMs);
      const { contest } = await until(({ contest }) => contest.round === 2);
      expect(contest.matches[0].playerIds.toSorted()).toEqual([one.playerIds[1], other.playerIds[0]].sort());
    });

    test('waits for a host who starts rounds by hand, and takes a latecomer into a Swiss', async () => {
      const { send, playOut, until, code, get } = await openRoom(server, 3);
      await send('set', { manualRounds: true });
      const { id: contestId, matches } = (await send('play', { game, format: 'swiss', rounds: 2 })).contest;
      await ok((await server.guest()).call('room.join', { code }));
      await playOut(matches[0]);
      await until(isBetweenRounds);
      clock.advance(pauseMs);
      expect((await get()).contest).toMatchObject({ round: 1, nextRound: { at: null } });
      for (let tap = 0; tap < 2; tap++)
        expect((await send('startRound', { contestId, round: 2 })).contest).toMatchObject({
          round: 2,
          matches: [{}, {}],
        });
    });

    test('that is paused stops its clocks, and one that is ended aborts its matches', async () => {
      const { host, send } = await openRoom(server, 2);
      const { id: contestId, matches, endsAt } = (await send('play', { game, format: 'arena', minutes: 1 })).contest;
      const match = () => ok(host.call('match.get', { matchId: matches[0].matchId }));
      await send('set', { paused: true });
      await expect.poll(match).toMatchObject({ deadline: null, pausedFor: 'service' });
      clock.advance(600_000);
      expect((await send('set', { paused: false })).contest.endsAt).toBe(endsAt + 600_000);
      await expect.poll(match).toMatchObject({ deadline: clock.now() + 45_000 });
      expect(pointsOf(await send('endContest', { contestId }))).toEqual([0, 0]);
      await expect.poll(match).toMatchObject({ abandoned: { reason: 'aborted' } });
    });

    test('in an arena pairs bots only with people, and sits out one who runs out of time', async () => {
      const { send, until } = await openRoom(server, 1);
      for (let count = 0; count < 3; count++) await send('addBot', { level: 'easy' });
      expect((await send('play', { game, format: 'arena', minutes: 1 })).contest.matches).toHaveLength(1);
      clock.advance(45_000);
      await runTask('matches.expire');
      expect((await until(({ members }) => members[0].sittingOut)).contest.matches).toEqual([]);
      clock.advance(15_000);
      expect((await until(isFinished)).contest.standings.map(({ score }) => score)).toEqual([1, 0, 0, 0]);
    });

    test('counts a match between bots, which is over as it opens', async () => {
      const { send, until } = await openRoom(server, 1);
      for (let count = 0; count < 3; count++) await send('addBot', { level: 'hard' });
      await send('play', { game, format: 'round-robin' });
      const { contest } = await until(({ contest }) => contest.results.length === 1);
      expect(contest.results[0].ranks).toEqual([1, 1]);
    });

    test('of a solo game is a race, with separate deals and a fixed time', async () => {
      const { send, guestOf, until } = await openRoom(server, 2);
      const { matches } = (await send('play', { game: 'memory', format: 'table', minutes: 0.5 })).contest;
      const scores = [];
      for (const [index, { matchId, playerIds }] of matches.entries()) {
        const flip = (turn) => ok(guestOf(playerIds[0]).call('match.move', { matchId, turn, move: { flip: turn } }));
        await flip(0);
        scores.push(index === 0 ? (await flip(1)).view.score : 0);
      }
      clock.advance(30_000);
      const { standings } = (await until(isFinished)).contest;
      expect(standings.map(({ rank, score }) => [rank, score])).toEqual(
        scores.sort((a, b) => b - a).map((score, index) => [index + 1, score]),
      );
    });

    test("seats latecomers at a table as far as the game's rules allow, and no stranger", async () => {
      const { send, code, until, host } = await openRoom(server, 2);
      const [{ matchId }] = (await send('play', { game: 'party', format: 'table' })).contest.matches;
      const [late, later] = [await server.guest(), await server.guest()];
      const match = await ok(host.call('match.get', { matchId }));
      expect(await errorOf(later.call('match.join', { code: match.code }))).toBe('match_full');
      for (const guest of [late, later]) await ok(guest.call('room.join', { code }));
      await until(({ contest }) => contest.matches[0].playerIds.length === 3);
      clock.advance(60_000);
      await runTask('matches.expire');
      expect((await until(isFinished)).contest.standings).toMatchObject([
        { playerId: late.player.id, rank: 1 },
        {},
        {},
      ]);
    });

    test('of a game that cannot be set up ends at once, and the room goes on', async () => {
      const { send } = await openRoom(server, 2);
      expect((await send('play', { game: 'broken', format: 'table' })).contest.status).toBe('finished');
      expect((await send('play', { game, format: 'table' })).contest.matches).toHaveLength(1);
    });
  });

  test('a large room gets changes that come together as one push, loads from a checkpoint, and is full at 200', async () => {
    const { roomId, code, host, send } = await openRoom(server, 200);
    expect(await errorOf((await server.guest()).call('room.join', { code }))).toBe('room_full');
    const socket = await host.socket();
    await socket.request('room.watch', { roomId });
    for (const changes of [{ locked: true }, { chat: false }, { manualRounds: true }]) await send('set', changes);
    clock.advance(500);
    const room = await socket.nextPush('room', ({ manualRounds }) => manualRounds);
    expect(socket.frames.filter(({ event }) => event === 'room')).toHaveLength(2);
    clock.advance(120_000);
    await socket.request('room.unwatch', { roomId });
    await runTask('rooms.forget');
    expect(await send('get')).toEqual(room);
  });
});

test.skipIf(!hasPostgres)('on two nodes, every pairing and result of a round robin counts once', async () => {
  const database = await createMigratedDatabase('postgres');
  onTestFinished(() => database.drop());
  const nodes = await Promise.all([startTestServer({ database }), startTestServer({ database })]);
  onTestFinished(() => Promise.all(nodes.map((node) => node.stop())));
  const { guests, roomId, send, until } = await openRoom(nodes[0], 6);
  await send('set', { manualRounds: true });
  const met = [];
  for (const [index, guest] of guests.entries()) {
    const socket = await via(nodes[index % 2], guest).socket();
    await socket.request('room.watch', { roomId });
    guests[index] = { ...guest, socket };
  }
  const { id: contestId } = (await send('play', { game, format: 'round-robin' })).contest;
  for (let round = 1; round <= 5; round++) {
    await Promise.all(
      nodes.map((node) => ok(via(node, guests[0]).call('room.startRound', { roomId, contestId, round }))),
    );
    const { matches } = (await send('get')).contest;
    const resign = async ({ matchId, playerIds }) => {
      const { socket } = guests.find(({ player }) => player.id === playerIds[1]);
      await socket.nextPush('match', ({ id }) => id === matchId);
      await socket.request('match.resign', { matchId });
      met.push(playerIds.toSorted().join());
    };
    await Promise.all(matches.map(resign));
    await until(({ contest }) => contest.matches.length === 0);
  }
  const { standings } = (await until(isFinished)).contest;
  expect([met.length, new Set(met).size, standings.reduce((sum, { score }) => sum + score, 0)]).toEqual([15, 15, 15]);
  expect((await ok(guests[0].call('match.list', { status: 'ended' }))).matches).toHaveLength(5);
});
