import { messagesOf } from '@parlour/loader';
import { english, shippedLanguages } from '@parlour/messages';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasPostgres } from './support/databases.ts';
import { catalogue } from './support/games.ts';
import { firstAdministrator, startTestServer, type TestCaller, type TestServer } from './support/server.ts';

const french = { ...shippedLanguages[1].messages, ...messagesOf(catalogue.all).fr };
const base64 = (text) => Buffer.from(text).toString('base64');
let server: TestServer;
let admin: TestCaller;

beforeAll(async () => {
  server = await startTestServer();
  admin = await server.admin();
});
afterAll(() => server?.stop());

const served = async (language, sparse = false) =>
  (await server.call('external', 'languages.messages', { language, sparse })).body;
const set = (language, key, text) => admin.call('translation.set', { language, key, text });
const listed = async (language, key) =>
  (await admin.call('translation.list', { language })).body.messages.find((message) => message.key === key);

describe('languages', () => {
  it('an added language gets its name and direction from its tag, and takes its messages when it goes', async () => {
    const persian = { code: 'fa-IR', name: 'فارسی (ایران)', direction: 'rtl' };
    expect((await admin.call('language.add', { code: 'FA_ir' })).body).toEqual(persian);
    expect((await server.call('external', 'languages.list')).body.languages).toContainEqual(persian);
    await set('fa-IR', 'error.banned', 'نه');

    expect((await admin.call('language.remove', { code: 'fa-IR' })).status).toBe(200);
    expect((await served('fa-IR')).language.code).toBe('en');
    await admin.call('language.add', { code: 'fa-IR' });
    expect((await served('fa-IR')).messages).toEqual({});
  });

  it.each([
    ['language.add', 'fr', 'language_exists'],
    ['language.add', 'German', 'invalid_input'],
    ['language.remove', 'en', 'invalid_input'],
    ['language.remove', 'sv', 'language_not_found'],
  ])('%s refuses %s', async (command, code, error) => {
    expect((await admin.call(command, { code })).body.error.code).toBe(error);
  });

  it('a missing message comes from the nearest kindred language, or else from the English as edited', async () => {
    for (const code of ['fr-CA', 'pt-BR', 'pt-PT']) await admin.call('language.add', { code });
    await set('en', 'error.disabled', 'Switched off.');
    await set('fr-CA', 'error.banned', 'Banni, là.');
    await set('pt-BR', 'error.banned', 'Banido.');

    expect((await served('fr-CA')).messages).toEqual({ ...french, 'error.banned': 'Banni, là.' });
    expect((await served('fr-BE')).language.code).toBe('fr');
    expect(await served('pt-PT', true)).toMatchObject({
      messages: { 'error.banned': 'Banido.' },
      fallbacks: { 'error.disabled': 'Switched off.' },
    });
    expect(server.components.i18n.translate('fr-CA', 'error.disabled')).toBe(french['error.disabled']);
    expect(server.components.i18n.translate('pt-AO', 'error.banned')).toBe('Banido.');
  });

  it("a player's choice is stored, and words their errors over HTTP and on an open socket", async () => {
    const ann = await server.guest();
    const socket = await ann.socket();
    expect((await ann.call('language.choose', { language: 'sv' })).body.error.code).toBe('language_not_found');
    await ann.call('language.choose', { language: 'FR' });

    expect((await ann.call('account.get')).body.language).toBe('fr');
    expect((await ann.call('no.such')).body.error.message).toBe(french['error.unknown_command']);
    await expect
      .poll(async () => (await socket.request('no.such')).error.message)
      .toBe(french['error.unknown_command']);
  });
});

describe('edits', () => {
  it('an edit is served and announced, and reverting brings back the shipped text', async () => {
    const socket = await (await server.guest()).socket();
    await set('fr', 'error.match_over', ' Terminé. ');
    await socket.nextPush('messages');
    expect((await served('fr')).messages['error.match_over']).toBe('Terminé.');

    await set('fr', 'error.match_over', null);
    expect((await served('fr')).messages['error.match_over']).toBe(french['error.match_over']);
  });

  it('a text that is the shipped one is no edit, so a release can still improve it', async () => {
    await set('en', 'error.match_full', 'Full.');
    await set('en', 'error.match_full', english['error.match_full']);
    expect((await listed('en', 'error.match_full')).edit).toBeNull();
  });

  it('an edit that loses a placeholder is refused with the cause', async () => {
    expect((await set('fr', 'error.invalid_input', 'Non.')).body.error.message).toContain('lacks {problem}');
    expect((await listed('fr', 'error.invalid_input')).edit).toBeNull();
  });

  it('an edit from a release with other placeholders is flagged, and not served', async () => {
    const texts = { 'error.forbidden': 'No, {name}.', 'since.removed': 'Gone' };
    await server.components.database.call('i18n.editMessages', {
      language: 'en',
      isShipped: true,
      texts,
      actor: 'x',
      now: 1,
    });
    expect((await listed('en', 'error.forbidden')).edit.problem).toContain('{name}');
    expect((await served('en')).messages['error.forbidden']).toBe(english['error.forbidden']);
  });

  it.skipIf(!hasPostgres)('a node that starts later has the edits, and hears of new ones', async () => {
    await set('en', 'error.internal', 'Before.');
    const other = await startTestServer({ database: server.database });
    try {
      expect(other.components.i18n.translate('en', 'error.internal')).toBe('Before.');
      const socket = await (await other.guest()).socket();
      await set('en', 'error.internal', 'After.');
      await socket.nextPush('messages');
      expect(other.components.i18n.translate('en', 'error.internal')).toBe('After.');
    } finally {
      await other.stop();
    }
  });
});

describe('imports', () => {
  const good = 'key,translation\nerror.banned,Gesperrt\n';
  const upload = (command, text) => admin.call(command, { language: 'de', file: base64(text) });
  beforeAll(() => admin.call('language.add', { code: 'de' }));

  it('a preview changes nothing, and neither does a file with one bad row', async () => {
    expect((await upload('translation.preview', good)).body.changes).toHaveLength(1);
    expect((await upload('translation.import', `${good}no.such,Nein`)).body.error.message).toContain('Line 3: no.such');
    expect((await served('de')).messages).toEqual({});
  });

  it('takes a file of 2 MiB, and no more', async () => {
    const largest = good.padEnd(2 * 1024 * 1024, ' ');
    expect((await upload('translation.import', largest)).body).toEqual({ changed: 1 });
    expect((await listed('de', 'error.banned')).edit.changedBy).toBe(firstAdministrator.email);
    expect((await upload('translation.import', `${largest} `)).body.error.message).toContain('larger than 2 MiB');
    expect((await upload('translation.import', largest.padEnd(2_100_000))).body.error.code).toBe('too_large');
  });

  it('imports are undone one after another, and what was edited since is kept', async () => {
    await upload(
      'translation.import',
      'key,translation\nerror.banned,Banni\nerror.disabled,Éteint\nerror.internal,Panne',
    );
    await set('de', 'error.internal', 'Fehler');
    const [latest, earlier] = (await admin.call('translation.list', { language: 'de' })).body.imports;
    const undo = async ({ id }) => (await admin.call('translation.undoImport', { importId: id })).body;

    expect(await undo(latest)).toEqual({ restored: 2, kept: 1 });
    expect((await served('de')).messages).toEqual({ 'error.banned': 'Gesperrt', 'error.internal': 'Fehler' });
    expect((await undo(latest)).error.code).toBe('change_not_found');
    await undo(earlier);
    expect((await served('de')).messages).toEqual({ 'error.internal': 'Fehler' });
  });

  it('turns a stranger away before reading what they send', async () => {
    const reply = await server.call('admin', 'translation.import', { language: 'de', file: 'A'.repeat(3_000_000) });
    expect(reply.body.error.code).toBe('unauthenticated');
  });
});
