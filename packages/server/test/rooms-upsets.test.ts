// What may happen to a room in mid-contest: log-ins, bans, maintenance, restores, and nodes that differ.
import { makeCatalogue } from '@parlour/engine';
import { SessionClient } from '@parlour/protocol/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { logIn, password, register } from './support/accounts.ts';
import { backUp, freshDatabase, restore } from './support/backups.ts';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';
import { catalogue } from './support/games.ts';
import { ManualClock } from './support/manual-clock.ts';
import { openRoom } from './support/rooms.ts';
import { startTestServer } from './support/server.ts';
import { ok, via } from './support/tables.ts';

const game = 'tic-tac-toe';
const isFinished = ({ contest }) => contest.status === 'finished';
const scoresOf = ({ contest }) => contest.standings.map(({ score }) => score);

async function start(options) {
  const server = await startTestServer(options);
  await server.components.ticker.stop();
  return server;
}

function runTask({ components }, name) {
  return components.schedule.tasks.find((task) => task.name === name).run(new AbortController().signal);
}

describe('in mid-contest', () => {
  const clock = new ManualClock();
  let server;
  let admin;
  beforeAll(async () => {
    server = await start({ clock });
    admin = await server.admin();
    await ok(admin.call('constants.set', { name: 'room.pauseSeconds', value: 0 }));
  });
  afterAll(() => server.stop());

  test('a guest who logs in keeps their seat, their room and its name, which goes when they are erased', async () => {
    const account = await register(server, 'Ada');
    const { host, guests, roomId } = await openRoom(server, 2, { name: "Ada's evening" });
    const [{ matchId }] = (await ok(host.call('room.play', { roomId, game, format: 'knockout' }))).contest.matches;
    const ada = await logIn(server, account.email, { guestToken: host.token });
    await runTask(server, 'matches.followPlayers');
    expect((await ok(ada.call('match.get', { matchId }))).seat).not.toBeNull();
    await ok(guests[1].call('match.resign', { matchId }));
    expect(await ok(ada.call('room.close', { roomId }))).toMatchObject({
      members: [{ player: { id: account.player.id }, points: 10 }, { points: 7 }],
    });
    await ok(ada.call('account.erase', { password }));
    await expect.poll(() => ok(guests[1].call('room.get', { roomId }))).toMatchObject({ name: '' });
  });

  test('a host who logs in to an account that is a member too gives up a place, and stays the host', async () => {
    const account = await register(server, 'Bea');
    const { host, code, roomId } = await openRoom(server, 2);
    await ok(account.call('room.join', { code }));
    await ok(host.call('room.play', { roomId, game, format: 'round-robin' }));
    await logIn(server, account.email, { guestToken: host.token });
    await runTask(server, 'matches.followPlayers');
    expect(await ok(account.call('room.get', { roomId }))).toMatchObject({
      hostId: account.player.id,
      former: [{ player: { id: host.player.id } }],
    });
  });

  test('one who is banned forfeits, and one on vacation runs out of time', async () => {
    const { send, guestOf, until, host } = await openRoom(server, 5, { plays: false });
    const [one, other] = (await send('play', { game, format: 'swiss', rounds: 1 })).contest.matches;
    await ok(admin.call('player.ban', { playerId: one.playerIds[0], reason: 'Rude' }));
    const traveller = guestOf(other.playerIds[0]);
    await ok(traveller.call('account.register', { email: 'away@example.com', password }));
    await ok(traveller.call('vacation.start'));
    await until(({ contest }) => contest.matches.length === 1);
    clock.advance(45_000);
    await ok(host.call('match.get', { matchId: other.matchId }));
    const winners = (await until(isFinished)).contest.standings.filter(({ score }) => score === 1);
    expect(winners.map(({ playerId }) => playerId).sort()).toEqual([one.playerIds[1], other.playerIds[1]].sort());
  });

  test('no round begins in a pause or under maintenance', async () => {
    const { send, playOut, until, get } = await openRoom(server, 3);
    const { id: contestId, matches } = (await send('play', { game, format: 'round-robin' })).contest;
    await send('set', { paused: true });
    await playOut(matches[0]);
    await until(({ contest }) => contest.nextRound);
    expect((await send('startRound', { contestId, round: 2 })).contest.round).toBe(1);
    const [{ matchId }] = (await send('set', { paused: false })).contest.matches;
    await ok(admin.call('maintenance.start', {}));
    await ok(admin.call('matches.abort', { matchId }));
    await runTask(server, 'rooms.advance');
    expect((await get()).contest).toMatchObject({ round: 2, matches: [] });
    await ok(admin.call('maintenance.end'));
    await until(({ contest }) => contest.round === 3);
  });

  test('a program that acts only on pushes plays a contest among bots, and may reuse a request id', async () => {
    const { host, roomId, send, until } = await openRoom(server, 1);
    const client = new SessionClient({ url: server.url, session: 'player', token: host.token });
    onTestFinished(() => client.close());
    const resignations = [];
    client.on(
      'match',
      ({ id, status }) => status === 'playing' && resignations.push(client.call('match.resign', { matchId: id })),
    );
    await client.call('room.watch', { roomId });
    for (const requestId of ['1', '2', '2']) await send('addBot', { level: 'hard', requestId });
    await send('play', { game, format: 'round-robin', requestId: '1' });
    expect(scoresOf(await until(isFinished))).toEqual([2.5, 2.5, 1]);
    await Promise.all(resignations);
  });
});

test.skipIf(!hasPostgres)('a contest goes on from a backup, with a result that the room had yet to take', async () => {
  const server = await start();
  onTestFinished(() => server.stop());
  const { send, guestOf, host, roomId } = await openRoom(server, 4);
  const [one, other] = (await send('play', { game, format: 'swiss', rounds: 1 })).contest.matches;
  await server.database.query('select matches.abort($1, $2)', [one.matchId, Date.now()]);
  const database = await freshDatabase('postgres');
  await restore(database, await backUp(server.database));

  const restored = await startTestServer({ database });
  onTestFinished(() => restored.stop());
  await ok(via(restored, guestOf(other.playerIds[0])).call('match.resign', { matchId: other.matchId }));
  await runTask(restored, 'rooms.advance');
  const room = await ok(via(restored, host).call('room.get', { roomId }));
  expect([room.contest.status, scoresOf(room)]).toEqual(['finished', [1, 0.5, 0.5, 0]]);
});

test.skipIf(!hasPostgres)('a node that lacks the game leaves its contest to one that has it', async () => {
  const database = await createMigratedDatabase('postgres');
  onTestFinished(() => database.drop());
  const games = makeCatalogue(catalogue.current.filter(({ id }) => id !== game));
  const [whole, lacking] = await Promise.all([start({ database }), start({ database, games })]);
  onTestFinished(() => Promise.all([whole.stop(), lacking.stop()]));
  const { send, guestOf, roomId, get } = await openRoom(whole, 2);
  const [{ playerIds }] = (await send('play', { game, format: 'knockout' })).contest.matches;
  await ok(via(lacking, guestOf(playerIds[0])).call('room.leave', { roomId }));
  await runTask(lacking, 'rooms.advance');
  expect(lacking.logs.filter(({ err }) => err)).toEqual([]);
  expect(whole.components.schedule.tasks.find(({ name }) => name === 'rooms.advance').scope).toBe('node');
  await runTask(whole, 'rooms.advance');
  expect((await get()).contest).toMatchObject({ status: 'finished', standings: [{ playerId: playerIds[1] }, {}] });
});
