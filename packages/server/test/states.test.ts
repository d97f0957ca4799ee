import { commands, playerStates } from '@parlour/protocol';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { transitions } from '../src/services/states/transitions.ts';
import { databaseKinds } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { bringTo, hourMs, LeapingClock, neverOut, newAccount, runTask, standingOf } from './support/states.ts';
import { errorOf, ok } from './support/tables.ts';

const standings = ['active', 'vacation', 'closed', 'locked', 'banned'];

const commandOf = {
  vacation_started: 'vacation.start',
  vacation_ended: 'vacation.end',
  closed: 'state.close',
  reactivated: 'state.reactivate',
  disabled: 'player.disable',
  enabled: 'player.enable',
  banned: 'player.ban',
  unbanned: 'player.unban',
};

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new LeapingClock();
  let server;
  let admin;
  let account;
  let playerId;
  beforeAll(async () => {
    server = await startTestServer({ kind, clock, ...neverOut });
    admin = await server.admin();
    account = await newAccount(server);
    playerId = account.player.id;
  });
  afterAll(() => server.stop());

  async function startFrom(standing) {
    await ok(admin.call('player.unban', { playerId }));
    await ok(admin.call('player.disable', { playerId }));
    await ok(admin.call('player.enable', { playerId }));
    await bringTo(standing, account, admin);
  }

  async function latestChange() {
    return (await ok(admin.call('player.history', { playerId, limit: 1 }))).changes[0];
  }

  /** The ticker's causes are asked of the service: the tests of its tasks show when it does so. */
  function bringAbout(cause) {
    const { by } = transitions[cause];
    if (by === 'ticker') return server.components.players.states.change(playerId, cause);
    if (by === 'player') return account.call(commandOf[cause]);
    return admin.call(commandOf[cause], { playerId, ...(cause === 'banned' && { reason: 'Rudeness' }) });
  }

  test.each(Object.entries(transitions))('%s leads where the table says, and from nowhere else', async (cause, row) => {
    for (const from of standings) {
      await startFrom(from);
      const before = await latestChange();
      await bringAbout(cause);
      const isListed = row.from.includes(from);
      const to = row.to === 'before' ? 'active' : row.to;
      expect(await standingOf(account, admin), `from ${from}`).toBe(isListed ? to : from);
      expect(await latestChange(), `from ${from}`).toMatchObject(
        isListed ? { cause, from, to, administrator: row.by === 'administrator' ? 'owner@example.com' : null } : before,
      );
    }
  });

  test.each(standings.slice(0, -1))('a ban that lifts by itself gives back the standing %s', async (standing) => {
    await startFrom(standing);
    await ok(admin.call('player.ban', { playerId, reason: 'First' }));
    await ok(admin.call('player.ban', { playerId, reason: 'Second', until: clock.now() + 2000 }));
    clock.leap(1999);
    await runTask(server, 'states.expire');
    expect((await ok(account.call('account.get'))).ban).toEqual({ reason: 'Second', until: clock.now() + 1 });
    clock.leap(1);
    await runTask(server, 'states.expire');
    expect(await standingOf(account, admin)).toBe(standing);
    expect((await ok(account.call('account.get'))).ban).toBeNull();
  });

  test('an owner cannot undo what an administrator did, even by closing the account first', async () => {
    await startFrom('locked');
    expect(await errorOf(account.call('state.close'))).toBe('wrong_state');
    expect(await errorOf(account.call('state.reactivate'))).toBe('wrong_state');
    expect((await ok(account.call('state.get'))).standing).toBe('locked');
  });

  test('changes that are resent, or sent at once, succeed and count once', async () => {
    await startFrom('active');
    const { id } = await latestChange();
    const ban = { playerId, reason: 'Spam', until: clock.now() + hourMs };
    for (const send of [
      () => account.call('vacation.start'),
      () => admin.call('player.ban', ban),
      () => admin.call('player.unban', { playerId }),
    ]) {
      await Promise.all(Array.from({ length: 5 }, () => ok(send())));
    }
    const { changes } = await ok(admin.call('player.history', { playerId, limit: 5 }));
    expect(changes.filter((change) => change.id > id).map(({ cause }) => cause)).toEqual([
      'unbanned',
      'banned',
      'vacation_started',
    ]);
  });

  test.each(playerStates)('in the state %s, every command is served or refused as it declares', async (state) => {
    const refusals = { active: 'forbidden', vacation: 'on_vacation', disabled: 'disabled', banned: 'banned' };
    await startFrom(state === 'disabled' ? 'closed' : state);
    const socket = await account.socket();
    for (const [name, command] of Object.entries(commands.player)) {
      // The state is checked before the input, so a command that is served stops there, and changes nothing.
      const input = { unknownKey: true };
      const expected = command.states.includes(state) ? 'invalid_input' : refusals[state];
      expect(await errorOf(account.call(name, input)), `${name} over HTTP`).toBe(expected);
      expect((await socket.request(name, input)).error.code, `${name} on a socket`).toBe(expected);
    }
    await socket.close();
  });
});

function allowedIn(state) {
  return Object.entries(commands.player).flatMap(([name, { states }]) => (states.includes(state) ? [name] : []));
}

test('a banned player can only read their account, take or erase their data, choose a language and leave', () => {
  expect(allowedIn('banned').toSorted()).toEqual([
    'account.erase',
    'account.export',
    'account.get',
    'account.logout',
    'account.methods',
    'account.prove',
    'language.choose',
    'ping',
  ]);
});

test('a disabled player has no part in matches, and one on vacation can only look at them or leave them', () => {
  const isPlay = (name) => /^(match|queue)\./.test(name);
  expect(allowedIn('disabled').filter(isPlay)).toEqual([]);
  const changing = allowedIn('vacation').filter((name) => isPlay(name) && !commands.player[name].readOnly);
  expect(changing.filter((name) => !/\.(leave|resign)$/.test(name))).toEqual([]);
});
