import { makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { logIn, password } from './support/accounts.ts';
import { currentAdmin } from './support/administrators.ts';
import { findInTables } from './support/backups.ts';
import { databaseKinds } from './support/databases.ts';
import { catalogue } from './support/games.ts';
import { openRoom } from './support/rooms.ts';
import { startTestServer } from './support/server.ts';
import { dayMs, LeapingClock, neverOut, newAccount, runTask } from './support/states.ts';
import { errorOf, ok, seatTwo, via, watching, winForX } from './support/tables.ts';

const game = 'tic-tac-toe';
const drawn = ['sq11', 'sq12', 'sq13', 'sq22', 'sq21', 'sq23', 'sq32', 'sq31', 'sq33'];
const days = 2;

/** Its one move is its score. */
const solo = {
  id: 'solo',
  version: 1,
  seats: { min: 1, max: 1 },
  schemas: { move: z.number() },
  setup: () => [null],
  status: ([score]) => ({ turn: 0, waitingFor: score === null ? [0] : [], scores: [score ?? 0] }),
  play: (_state, _seat, score) => ({ state: [score] }),
  view: (state) => state,
};

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new LeapingClock();
  const options = { clock, ...neverOut, games: makeCatalogue([catalogue.find(game), solo]) };
  let server;
  beforeAll(async () => {
    server = await startTestServer({ kind, ...options });
    await server.components.ticker.stop();
  });
  afterAll(() => server.stop());
  beforeEach(() => keepFor(days));

  const asAdmin = async (command, input) => ok((await currentAdmin(server)).call(command, input));
  const keepFor = (value) => asAdmin('constants.set', { name: 'match.retentionDays', value });
  const read = (matchId) => server.call('external', 'match.get', { matchId });
  const isKept = async (matchId) => (await read(matchId)).status === 200;

  /** Two runs, since logs and chat follow their matches a minute later. */
  async function prune(afterMs = days * dayMs + 1) {
    for (const ms of [afterMs, 61_000]) {
      clock.leap(ms);
      await runTask(server, 'retention.prune');
    }
  }

  async function play(host, friend, squares, table = {}) {
    clock.leap(1000);
    const { id: matchId, code } = await ok(host.call('match.create', { game, ...table }));
    await ok(friend.call('match.join', { code }));
    for (const [turn, square] of squares.entries())
      await ok((turn % 2 ? friend : host).call('match.move', { matchId, turn, move: { square } }));
    return matchId;
  }

  async function score(player, move) {
    clock.leap(1000);
    const { id: matchId } = await ok(player.call('match.create', { game: 'solo' }));
    await ok(player.call('match.move', { matchId, turn: 0, move }));
    return matchId;
  }

  test('nothing is deleted until a retention is set, and then only what ended before it', async () => {
    await keepFor(0);
    const [old, live] = [await seatTwo(server), await seatTwo(server, { turnSeconds: 7 * 86_400 })];
    const late = await seatTwo(server, { turnSeconds: 7 * 86_400 });
    await old.play(winForX);
    await ok(old.host.call('chat.send', { chatId: old.matchId, text: 'Well played' }));
    await prune();
    expect(await isKept(old.matchId)).toBe(true);
    expect(await findInTables(server, old.matchId)).toEqual(expect.arrayContaining(['chat.message', 'matches.input']));

    await late.play(winForX);
    await keepFor(days);
    await prune(0);
    expect(await Promise.all([old, live, late].map(({ matchId }) => isKept(matchId)))).toEqual([false, true, true]);
    expect(await findInTables(server, old.matchId)).toEqual(['retention.outcome']);
    expect((await ok(old.host.call('match.list', { status: 'ended' }))).matches).toEqual([]);
    expect(await errorOf(old.host.call('match.frames', { matchId: old.matchId }))).toBe('match_not_found');
    expect((await read(old.matchId)).body.error).toMatchObject({
      code: 'match_not_found',
      details: { reason: 'deleted', days },
    });
    for (const unknown of ['0', `${live.matchId.slice(0, 1)}${'z'.repeat(23)}`])
      expect((await read(unknown)).body.error.details).toBeUndefined();
  });

  test('ratings, counts, leaderboards and high scores stay as they were, and go on from there', async () => {
    const [ann, bo] = [await newAccount(server), await newAccount(server)];
    const rated = await play(ann, bo, winForX, { rated: true });
    await play(bo, ann, drawn, { rated: true });
    await play(bo, ann, winForX);
    await asAdmin('matches.abort', { matchId: await play(ann, bo, []) });
    const runs = [await score(ann, 5), await score(ann, 9), await score(ann, 7)];
    const profileFor = async (viewer) => {
      const { recent: _, ...rest } = await ok(viewer.call('profile.get', { playerId: ann.player.id }));
      return rest;
    };
    const readAll = async () => ({
      own: await profileFor(ann),
      shown: await profileFor(bo),
      ladder: await ok(ann.call('leaderboard.get', { game })),
      scores: await ok(ann.call('leaderboard.get', { game: 'solo' })),
      bests: await ok(ann.call('match.bests', { game: 'solo' })),
    });
    clock.leap(days * dayMs + 1);
    const before = await readAll();
    expect(before).toMatchObject({
      own: { results: [{ wins: 1, draws: 1, losses: 1 }], ratings: [{ games: 2, history: [{}, {}] }] },
      shown: { results: [{ wins: 1, draws: 1, losses: 0 }] },
      bests: { bests: [{ score: 9 }] },
    });

    await prune(0);
    expect(await Promise.all([rated, ...runs].map(isKept))).toEqual([false, false, false, false]);
    expect(await readAll()).toEqual(before);

    await play(ann, bo, winForX, { rated: true });
    const best = await score(ann, 12);
    expect(await profileFor(ann)).toMatchObject({ results: [{ wins: 2, losses: 1 }], ratings: [{ games: 3 }] });
    await prune();
    const { deletedMatches } = await ok(ann.call('account.export'));
    expect(deletedMatches.bests).toMatchObject([{ matchId: best, score: 12 }]);
    expect(deletedMatches.outcomes.flatMap(({ outcome }) => outcome ?? [])).toEqual(['win', 'loss', 'draw', 'win']);
  });

  test("a guest's counts follow their log-in, and go with an erasure", async () => {
    const [account, guest, rival] = [await newAccount(server), await server.guest(), await server.guest()];
    await play(guest, rival, winForX);
    await prune();
    await logIn(server, account.email, { guestToken: guest.token });
    const { results } = await ok(account.call('profile.get', { playerId: account.player.id }));
    expect(results).toEqual([{ game, wins: 1, draws: 0, losses: 0 }]);
    expect(await findInTables(server, account.player.id)).toContain('retention.outcome');
    await ok(account.call('account.erase', { password }));
    expect(await findInTables(server, account.player.id)).not.toContain('retention.outcome');
  });

  test('a rematch outlasts the match before it, and an open report holds its match', async () => {
    const [first, reported] = [await seatTwo(server), await seatTwo(server)];
    for (const table of [first, reported]) await table.play(winForX);
    const complaint = { text: 'Rude', playerId: reported.friend.player.id, matchId: reported.matchId };
    await ok(reported.host.call('report.file', complaint));
    clock.leap(dayMs);
    await ok(first.host.call('match.rematch', { matchId: first.matchId }));
    await ok(first.friend.call('match.rematch', { matchId: first.matchId }));
    const { rematchId } = await ok(read(first.matchId));
    await ok(first.host.call('match.resign', { matchId: rematchId }));

    await prune(dayMs + 1);
    expect(await Promise.all([first.matchId, rematchId, reported.matchId].map(isKept))).toEqual([false, true, true]);
    await ok(first.host.call('match.frames', { matchId: rematchId }));
    const [report] = (await asAdmin('reports.list', {})).reports;
    await asAdmin('reports.answer', { reportId: report.id, status: 'resolved' });
    await prune(0);
    expect(await isKept(reported.matchId)).toBe(false);
    expect((await ok(reported.host.call('report.list'))).reports).toMatchObject([{ status: 'resolved' }]);
  });

  test("a room's matches stay while the room does, and go with it", async () => {
    const room = await openRoom(server, 2);
    await room.send('play', { game, format: 'table' });
    const [table] = (await room.until(({ contest }) => contest?.matches.length)).contest.matches;
    await room.playOut(table);
    await room.until(({ contest }) => contest.status === 'finished');
    await ok(room.host.call('chat.send', { chatId: room.roomId, text: 'Good night' }));
    await prune();
    expect(await isKept(table.matchId)).toBe(true);

    await asAdmin('rooms.close', { roomId: room.roomId });
    await runTask(server, 'rooms.advance');
    await prune();
    expect(await isKept(table.matchId)).toBe(false);
    const { error } = (await room.host.call('room.get', { roomId: room.roomId })).body;
    expect(error).toMatchObject({ code: 'room_not_found', details: { reason: 'deleted', days } });
    expect(await findInTables(server, room.roomId)).toEqual(['administrators.audit_entry']);
  });

  test('a node that shows a match lets go of it, and has its watchers connect again', async () => {
    const other = kind === 'postgres' ? await startTestServer({ database: server.database, ...options }) : server;
    if (other !== server) onTestFinished(other.stop);
    const { host, matchId, play: playOut } = await seatTwo(server);
    await playOut(winForX);
    const socket = await watching(via(other, host), matchId);
    await prune();
    await runTask(other, 'retention.reread');
    expect(await socket.nextPush('closing')).toMatchObject({ code: 'unavailable', details: { reason: 'deleted' } });
    expect(await errorOf(via(other, host).call('match.rematch', { matchId }))).toBe('match_not_found');
  });

  test.runIf(kind === 'postgres')(
    'a backlog goes in batches, and a profile counts its latest 500 as before',
    async () => {
      const [ann, bo] = [await server.guest(), await server.guest()];
      const matchId = await play(ann, bo, winForX);
      // Copies, of which every third is lost.
      await server.database.query(`do $$ begin
      insert into matches.match (id, game, terms, code, code_hold_ms, occupants, listed, created_at, status, ended_at, result)
      select id || n, game, terms, code, 0, occupants, listed, created_at, status, ended_at + n,
        case when n % 3 = 0 then result || '{"ranks": [2, 1]}' else result end
      from matches.match, generate_series(1, 520) n where id = '${matchId}';
      insert into matches.seat select match_id || n, seat, player_id, ended_at + n
      from matches.seat, generate_series(1, 520) n where match_id = '${matchId}';
      insert into matches.input (match_id, seq, input, waiting_for)
      select '${matchId}1', n, '{}', 0 from generate_series(0, 4500) n;
    end $$`);
      const countOwn = async () => (await ok(ann.call('profile.get', { playerId: ann.player.id }))).results;
      const before = await countOwn();
      expect(before).toMatchObject([{ wins: 333, losses: 167 }]);
      for (const afterMs of [days * dayMs + 200, 0]) {
        await prune(afterMs);
        expect(await countOwn()).toEqual(before);
      }
      expect(await findInTables(server, matchId)).toEqual(['retention.outcome']);
      const outcomes = await server.database.query('select from retention.outcome where player_id = $1', [
        ann.player.id,
      ]);
      expect(outcomes).toHaveLength(500);
    },
  );
});
