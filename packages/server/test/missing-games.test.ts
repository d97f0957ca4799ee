import { findDifference, makeCatalogue } from '@parlour/engine';
import { expect, test } from 'vitest';
import { chat, chatter, startSite } from './support/chatter.ts';
import { hasPostgres } from './support/databases.ts';
import { runTask } from './support/states.ts';
import { errorOf, ok, via } from './support/tables.ts';

const other = { ...chatter, id: 'other' };
const warning = 40;
const complaintsOf = ({ logs }) => logs.filter(({ component, level }) => component === 'matches' && level >= warning);
const guestsOf = (node, count) => Promise.all(Array.from({ length: count }, () => node.guest()));

test.skipIf(!hasPostgres)('matches wait for a game that is removed, with their clocks and jobs', async () => {
  const site = await startSite();
  const first = await site.start([chatter, other]);
  const [ann, bob, cat] = await guestsOf(first, 3);
  const timed = await chat([ann, bob], { turnSeconds: 600, listed: true });
  await timed.say(ann, 0, 'hello');
  const [withBanned, elsewhere] = [await chat([ann, cat]), await chat([ann, cat], { game: 'other' })];
  const aborted = await chat([ann, bob]);
  await site.pass(4);
  await site.stop(first);

  const bare = await site.start([other]);
  const [host, admin] = [via(bare, ann), await bare.admin()];
  const { matchId, code } = timed;
  for (const [command, input] of Object.entries({
    'match.join': { code },
    'match.move': { matchId, turn: 1, move: { text: '' } },
    ...Object.fromEntries(['get', 'resign', 'frames', 'export'].map((verb) => [`match.${verb}`, { matchId }])),
  })) {
    expect(await host.call(command, input), command).toMatchObject({
      status: 409,
      body: { error: { code: 'game_unavailable', details: { game: 'chatter', version: 1 } } },
    });
  }
  expect((await ok(host.call('match.list', { status: 'live' }))).matches).toHaveLength(4);
  expect((await ok(host.call('lobby.watch'))).playing).toMatchObject([{ id: matchId }]);
  await ok(host.call('account.export'));
  expect((await ok(admin.call('matches.inspect', { matchId }))).problem).toMatch(/1 of chatter is not installed/);

  const ending = { status: 'abandoned', abandoned: { reason: 'aborted' } };
  expect(await ok(admin.call('matches.abort', { matchId: aborted.matchId }))).toMatchObject(ending);
  expect(await ok(host.call('match.get', { matchId: aborted.matchId }))).toMatchObject({ ...ending, view: null });
  await ok(admin.call('player.ban', { playerId: cat.player.id, reason: 'Spam' }));
  expect((await ok(host.call('match.get', { matchId: elsewhere.matchId }))).status).toBe('finished');
  await site.pass(100);
  for (const task of ['expire', 'followPlayers', 'runGameJobs']) await runTask(bare, `matches.${task}`);
  expect(complaintsOf(bare)).toMatchObject([{ level: warning, missing: [{ rules: 'chatter@1', matches: 3 }] }]);
  await site.stop(bare);

  const back = await site.start([chatter, other]);
  for (const task of ['expire', 'runGameJobs']) await runTask(back, `matches.${task}`);
  const read = ({ matchId }) => ok(via(back, ann).call('match.get', { matchId }));
  const { status, deadline } = await read(timed);
  expect([status, Math.round((deadline - site.clock.now()) / 120_000)]).toEqual(['playing', 3]);
  expect((await read(withBanned)).forfeits).toEqual([{ seats: [1], reason: 'banned' }]);
  expect(await read(aborted)).toMatchObject({ ...ending, view: { lines: [] } });
});

test.skipIf(!hasPostgres)('a node that lacks a game says so, and leaves its matches to one that has it', async () => {
  const site = await startSite();
  const [full, bare] = [await site.start([chatter, other]), await site.start([other])];
  const [ann, bob, cat] = await guestsOf(full, 3);
  const timed = await chat([ann, bob], { turnSeconds: 600 });
  const { deadline } = await timed.say(ann, 0, 'hello');
  await chat([ann, cat]);
  await ok((await bare.admin()).call('player.ban', { playerId: cat.player.id, reason: 'Spam' }));
  for (const node of [bare, full]) await runTask(node, 'matches.runGameJobs');

  await site.pass(100);
  for (const node of [bare, full]) await runTask(node, 'matches.expire');
  expect((await ok(ann.call('match.list', { status: 'ended' }))).matches).toMatchObject([
    { endedAt: deadline, result: { reason: 'timeout' } },
    { result: { reason: 'banned' } },
  ]);
  expect(complaintsOf(bare)).toEqual([]);
  await runTask(bare, 'operations.compareNodes');
  expect(bare.logs.at(-1).msg).toBe('The nodes disagree on GAMES: chatter@1, other@1 / other@1');
});

test.skipIf(!hasPostgres)('a match whose rules throw can be read and aborted, and is logged once', async () => {
  let broken = [];
  const breakable = (hook) => [
    hook,
    (...given) => {
      if (broken.includes(hook)) throw new Error(`A bug in ${hook}`);
      return chatter[hook](...given);
    },
  ];
  const site = await startSite();
  const node = await site.start([
    { ...chatter, ...Object.fromEntries(['drop', 'status', 'view'].map(breakable)) },
    { ...other, status: (state) => ({ ...chatter.status(state), seconds: 60 }), timeout: breakable('timeout')[1] },
  ]);
  const players = await guestsOf(node, 3);
  const [ann] = players;
  const tables = [];
  for (let count = 0; count < 3; count++) {
    tables.push(await chat(players, { turnSeconds: count === 0 ? 60 : 3600 }));
    await tables[count].say(ann, 0, 'hello');
  }
  const [stuck, blind, unloadable] = tables.map(({ matchId }) => ({ matchId }));
  const timer = { matchId: (await chat(players, { game: 'other' })).matchId };
  const admin = await node.admin();

  broken = ['drop', 'timeout'];
  for (let sweeps = 0; sweeps < 2; sweeps++) {
    await site.pass(2);
    await runTask(node, 'matches.expire');
    for (const match of [stuck, timer]) expect((await ok(ann.call('match.get', match))).status).toBe('playing');
  }
  expect(complaintsOf(node)).toMatchObject(Array(2).fill({ msg: 'A match is stuck at its deadline' }));
  expect((await ok(admin.call('matches.inspect', stuck))).problem).toMatch('A bug in drop');

  node.components.play.cache.logs.delete(unloadable.matchId);
  for (const [hook, match] of Object.entries({ drop: stuck, timeout: timer, view: blind, status: unloadable })) {
    broken = [hook];
    await ok(admin.call('matches.inspect', match));
    await ok(admin.call('matches.abort', match));
    expect((await ok(ann.call('match.get', match))).abandoned, hook).toEqual({ seats: [], reason: 'aborted' });
  }
  expect((await ok(ann.call('match.list', { status: 'ended' }))).matches).toHaveLength(4);
  expect(await errorOf(ann.call('match.export', unloadable))).toBe('game_unavailable');
  broken = [];
  expect(findDifference(makeCatalogue([chatter]), await ok(ann.call('match.export', stuck)))).toBeNull();
});

test.skipIf(!hasPostgres)('a ban that the rules fail on is tried again later, and holds up nothing', async () => {
  let isBroken = true;
  const site = await startSite();
  const drop = (...given) => (isBroken ? undefined : chatter.drop(...given));
  const node = await site.start([{ ...chatter, drop }]);
  const players = await guestsOf(node, 3);
  const tables = [await chat(players), await chat(players.slice(0, 2))];
  const forfeits = () =>
    Promise.all(tables.map(async ({ matchId }) => (await ok(players[0].call('match.get', { matchId }))).forfeits));
  const banned = [{ seats: [1], reason: 'banned' }];

  await ok((await node.admin()).call('player.ban', { playerId: players[1].player.id, reason: 'Spam' }));
  for (const task of ['runGameJobs', 'followPlayers', 'runGameJobs']) await runTask(node, `matches.${task}`);
  expect(await forfeits()).toEqual([undefined, banned]);
  expect(complaintsOf(node)).toHaveLength(2);
  isBroken = false;
  await site.pass(10);
  await runTask(node, 'matches.runGameJobs');
  expect(await forfeits()).toEqual([banned, banned]);
});
