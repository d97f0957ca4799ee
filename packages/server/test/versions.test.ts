import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { password } from './support/administrators.ts';
import { databaseKinds } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { ok } from './support/tables.ts';

describe.each(databaseKinds)('an edit made from an older reading, on the %s database', (kind) => {
  let server;
  let admin;
  beforeAll(async () => {
    server = await startTestServer({ kind });
    admin = await server.admin();
  });
  afterAll(() => server?.stop());

  const read = (command, input = {}) => ok(admin.call(command, input));
  const outcome = async (command, input) => (await admin.call(command, input)).body.error?.code ?? 'ok';

  /** Two administrators read the same version, and save one after the other. */
  async function expectConflict(look, [theirCommand, theirs], [myCommand, mine]) {
    const { version } = await look();
    expect(await outcome(theirCommand, { ...theirs, version })).toBe('ok');
    const stored = await look();
    expect(await outcome(myCommand, { ...mine, version })).toBe('changed_meanwhile');
    expect(await look()).toEqual(stored);
    expect(await outcome(myCommand, { ...mine, version: stored.version })).toBe('ok');
    expect(await outcome(theirCommand, theirs)).toBe('ok');
  }

  it('does not bring back a revoked privilege, even to someone who was removed and added again', async () => {
    const email = 'mod@example.com';
    const add = (privileges) => read('administrators.add', { email, password, privileges });
    const look = async () => (await read('administrators.list')).administrators.find((each) => each.email === email);
    const grant = (...privileges) => ['administrators.setPrivileges', { email, privileges }];
    await add(['players', 'logs']);
    const { version } = await look();
    await expectConflict(look, grant('logs'), grant('players', 'logs', 'constants'));

    await read('administrators.remove', { email });
    await add([]);
    expect(await outcome('administrators.setPrivileges', { email, privileges: ['logs'], version })).toBe(
      'changed_meanwhile',
    );
  });

  it("does not replace a report's answer, and of several at once only one is stored", async () => {
    await ok((await server.guest()).call('report.file', { text: 'The lamp flickers' }));
    const reportId = (await read('reports.list')).reports[0].id;
    const look = async () => (await read('reports.list', { reportId })).reports[0];
    const reply = (answer) => ['reports.answer', { reportId, status: 'resolved', answer }];
    await expectConflict(look, reply('Mended'), reply('Not a fault'));

    const { version } = await look();
    const race = ['A', 'B', 'C'].map((answer) => outcome('reports.answer', { ...reply(answer)[1], version }));
    expect((await Promise.all(race)).sort()).toEqual(['changed_meanwhile', 'changed_meanwhile', 'ok']);
  });

  it('does not shorten or lift a ban', async () => {
    const playerId = (await server.guest()).player.id;
    const look = () => read('player.get', { playerId });
    const ban = (reason) => ['player.ban', { playerId, reason }];
    await expectConflict(look, ban('Threats'), ban('Rude'));
    await expectConflict(look, ban('More threats'), ['player.unban', { playerId }]);
  });

  it.each([
    ['notice', 'notice.post', 'text', 'notice.clear'],
    ['maintenance', 'maintenance.start', 'message', 'maintenance.end'],
  ])('does not replace or end the %s', async (subject, start, field, end) => {
    async function look() {
      const state = await read('operations.get');
      return { shown: state[subject], version: state.versions[subject] };
    }
    await expectConflict(look, [start, { [field]: 'Theirs' }], [start, { [field]: 'Mine' }]);
    await expectConflict(look, [start, { [field]: 'Newer' }], [end, {}]);
    await read(end);
  });

  const language = 'fr';
  const message = async (key) =>
    (await read('translation.list', { language })).messages.find((each) => each.key === key);

  it('does not replace a message, or bring back one that was reverted, but may be sent twice', async () => {
    const key = 'error.banned';
    const set = (text) => ['translation.set', { language, key, text }];
    await expectConflict(() => message(key), set('Banni.'), set('Exclu.'));
    await expectConflict(() => message(key), set(null), set('Exclu.'));

    const edit = { language, key, text: 'Dehors.', version: (await message(key)).version };
    expect([await outcome('translation.set', edit), await outcome('translation.set', edit)]).toEqual(['ok', 'ok']);
  });

  it('stores none of several messages', async () => {
    await read('translation.set', { language, key: 'error.internal', text: 'Panne.' });
    const edits = ['error.disabled', 'error.internal'].map((key) => ({ key, text: 'Non.', version: 0 }));
    expect(await outcome('translation.change', { language, edits })).toBe('changed_meanwhile');
    expect((await message('error.disabled')).edit).toBeNull();
  });

  it('does not import over a message that changed after the preview, and ignores changes to others', async () => {
    const upload = { language, file: Buffer.from('{"error.match_over": "Fini."}').toString('base64') };
    async function importAfterEditing(key) {
      const { version } = await read('translation.preview', upload);
      await read('translation.set', { language, key, text: 'Plus tard.' });
      return outcome('translation.import', { ...upload, version });
    }
    expect(await importAfterEditing('error.match_over')).toBe('changed_meanwhile');
    expect((await message('error.match_over')).text).toBe('Plus tard.');
    expect(await importAfterEditing('error.match_full')).toBe('ok');
  });
});
