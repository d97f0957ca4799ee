import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo } from './support/tables.ts';

let server;
let owner;
beforeAll(async () => {
  server = await startTestServer({ kind: 'embedded' });
  owner = await server.admin();
});
afterAll(() => server.stop());

test('a moderator can see and abort a match, but not stop the site', async () => {
  const login = { email: 'moderator@example.com', password: 'a long enough password' };
  await ok(owner.call('administrators.add', { ...login, privileges: ['players'] }));
  const { token } = await ok(server.call('admin', 'admin.login', login));
  const call = (command, input) => server.call('admin', command, input, token);
  const { matchId } = await seatTwo(server);
  expect((await ok(call('matches.inspect', { matchId }))).match.status).toBe('playing');
  expect((await ok(call('matches.abort', { matchId }))).abandoned).toEqual({ seats: [], reason: 'aborted' });
  expect(await errorOf(call('maintenance.start', { message: 'Closed' }))).toBe('forbidden');

  await ok(owner.call('administrators.setPrivileges', { email: login.email, privileges: ['logs'] }));
  expect(await errorOf(call('matches.inspect', { matchId }))).toBe('forbidden');
});

test('the audit log names players, and is searched by player or by constant', async () => {
  const { player } = await server.guest('Rude Name');
  await ok(owner.call('player.signOut', { playerId: player.id }));
  await ok(owner.call('constants.set', { name: 'report.perDay', value: 5 }));
  await ok(owner.call('constants.change', { edits: [{ name: 'report.perDay', value: 6 }] }));
  const { changes } = await ok(owner.call('constants.history', {}));
  await ok(owner.call('constants.revert', { changeId: changes[0].id }));
  await ok(owner.call('constants.set', { name: 'report.retentionDays', value: 5 }));

  const about = async (subject) => ok(owner.call('audit.list', { about: subject }));
  for (const subject of [player.id, 'rude name']) {
    expect(await about(subject)).toMatchObject({
      entries: [{ command: 'player.signOut' }],
      names: { [player.id]: 'Rude Name' },
    });
  }
  const commands = (await about('report.perDay')).entries.map(({ command }) => command);
  expect(commands).toEqual(['constants.revert', 'constants.change', 'constants.set']);
});

test("a name reset is in the player's history", async () => {
  const { player } = await server.guest('Rude Name');
  await ok(owner.call('player.resetName', { playerId: player.id }));
  expect((await ok(owner.call('player.history', { playerId: player.id }))).changes).toMatchObject([
    { cause: 'name_reset', from: 'active', to: 'active', administrator: 'owner@example.com' },
  ]);
  expect(await errorOf(owner.call('player.resetName', { playerId: 'nobody' }))).toBe('player_not_found');
});

test("a task's run says what it did", async () => {
  const summary = async () =>
    (await ok(owner.call('ticker.list'))).tasks.find(({ name }) => name === 'database.backup').lastSummary;
  for (const [value, expected] of [
    [0, /^Took no backup: backups.kept is 0/],
    [1, /^Wrote .*daily-.*\.backup/],
  ]) {
    await ok(owner.call('constants.set', { name: 'backups.kept', value }));
    await ok(owner.call('ticker.run', { name: 'database.backup' }));
    await expect.poll(summary, { timeout: 30_000 }).toMatch(expected);
  }
});

test.each([
  [{ reason: ' ' }, 'reason: This must not be empty'],
  [{}, 'reason: This is missing'],
  [{ reason: 'x'.repeat(5000) }, /reason: This must have at most \d+ characters/],
  [{ reason: 'Spam', until: 'tomorrow' }, 'until: This must be a number'],
  [{ reason: 'Spam', forever: true }, 'There is no field named forever'],
])('bad input is refused in plain words: %#', async (input, words) => {
  expect((await owner.call('player.ban', { playerId: 'any', ...input })).body.error.message).toMatch(words);
});

test('a line of the log is found as it is shown', async () => {
  server.components.logger.error({ component: 'test', err: new Error('No "such"\n  thing') }, 'It broke');
  await server.components.admin.logs.flush();
  const { entries } = await ok(owner.call('logs.list', { text: 'It broke No "such" thing' }));
  expect(entries).toMatchObject([{ message: 'It broke' }]);
});

test("matches are found by their game's name", async () => {
  const { matchId } = await seatTwo(server, { game: 'four-in-a-row' });
  await seatTwo(server);
  for (const filter of [{ game: 'Four in a row' }, { text: 'Four in a row' }]) {
    expect((await ok(owner.call('matches.search', filter))).matches).toMatchObject([{ id: matchId }]);
  }
});

test('the dashboard tells of maintenance', async () => {
  await ok(owner.call('maintenance.start', { message: 'Back soon' }));
  expect((await ok(owner.call('metrics.get'))).site.maintenance).toMatchObject({ message: 'Back soon' });
});
