import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { addAdministrator } from './support/administrators.ts';
import { databaseKinds } from './support/databases.ts';
import { root } from './support/process.ts';
import { startTestServer, type TestCaller, type TestServer } from './support/server.ts';
import { startSmtp } from './support/smtp.ts';
import { errorOf, ok } from './support/tables.ts';

const [small, large] = [192, 512].map((size) =>
  readFileSync(join(root, `packages/web-client/public/icon-${size}.png`)),
);
const logo = { banner: small.toString('base64'), icon: small.toString('base64'), largeIcon: large.toString('base64') };
const publicUrl = 'https://example.org/games/';
// The sources' index.html will do, since no script runs here.
const sites = { webRoot: join(root, 'packages/web-client'), adminRoot: join(root, 'packages/admin-client') };

const smtp = await startSmtp();
afterAll(() => smtp.stop());

describe.each(databaseKinds)('on %s', (kind) => {
  let server: TestServer;
  let admin: TestCaller;

  beforeAll(async () => {
    server = await startTestServer({ kind, ...sites, settings: { publicUrl, smtpUrl: smtp.url } });
    admin = await server.admin();
  });
  beforeEach(() => ok(admin.call('brand.set', { name: null, accent: null, logo: null })));
  afterAll(() => server?.stop());

  const get = (path: string, language = 'en') =>
    fetch(`${server.url}/games/${path}`, { headers: { 'accept-language': language } });
  const html = async (path: string, language?: string) => (await get(path, language)).text();
  const load = (language = 'en') => ok(server.call('external', 'site.load', { language }));
  const problemOf = async (reply) => (await reply).body.error?.details.problems[0];

  describe('the look', () => {
    test('the name replaces Parlour in every language, but not where the program is meant or in exports', async () => {
      await ok(admin.call('brand.set', { name: 'Acme $& Co' }));
      for (const language of ['en', 'fr']) {
        const { messages } = await ok(server.call('external', 'languages.messages', { language }));
        expect(Object.keys(messages).filter((key) => messages[key].includes('Parlour'))).toEqual(['waiting.localOnly']);
        expect((await load(language)).translation.messages['site.title']).toBe('{page} · Acme $& Co');
      }
      expect((await ok(admin.call('translation.export', { language: 'fr', format: 'csv' }))).text).not.toContain(
        'Acme',
      );

      await ok(admin.call('brand.set', { name: null }));
      expect((await load()).translation.messages).not.toHaveProperty(['site.title']);
    });

    test('mail has the name, with its apostrophes, and the colour', async () => {
      await ok(admin.call('brand.set', { name: "'t Ann''s Parlour", accent: '#1D4ED8' }));
      await ok(admin.call('mail.test', { to: 'ann@example.org' }));
      const mail = await smtp.next('ann@example.org');
      expect(mail.subject).toBe("A test from 't Ann''s Parlour");
      expect(mail.headers.from).toContain("'t Ann''s Parlour");
      expect(mail.html).toContain('background:#1d4ed8');
    });

    test('both sites are served under the name, as text', async () => {
      await ok(admin.call('brand.set', { name: '"R&D" $& $1' }));
      expect(await html('')).toContain('<title>&#34;R&#38;D&#34; $&#38; $1</title>');
      expect(await html('admin/')).toContain('<title>&#34;R&#38;D&#34; $&#38; $1 administration</title>');
      for (const path of ['', 'BCDF', 'admin/']) expect(await html(path)).not.toContain('Parlour');
    });

    test('a logo is served as a PNG until it is removed, and outlasts a change of name', async () => {
      await ok(admin.call('brand.set', { logo }));
      await ok(admin.call('brand.set', { name: 'Acme' }));
      const address = (await load()).look.logo;
      const response = await get(address);
      expect(Buffer.from(await response.arrayBuffer())).toEqual(small);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'content-type': 'image/png',
        'x-content-type-options': 'nosniff',
      });
      await ok(admin.call('brand.set', { logo: null }));
      expect((await get(address)).status).toBe(404);
    });

    const withIcon = (bytes: Buffer) => ({ logo: { ...logo, icon: bytes.toString('base64') } });
    test.each([
      ['a blank name', { name: ' ' }, 'name', /visible character/],
      ['a long name', { name: 'a'.repeat(41) }, 'name', /at most 40/],
      ['a name with a placeholder', { name: '{page}' }, 'name', /cannot contain/],
      ['a colour that is more than that', { accent: '#123456;x' }, 'accent', /six hexadecimal/],
      ['an SVG', withIcon(Buffer.from('<svg onload="alert(1)"/>')), 'logo.icon', /not a PNG/],
      ['half a PNG', withIcon(small.subarray(0, 1000)), 'logo.icon', /damaged/],
      ['a damaged PNG', withIcon(Buffer.from(small).fill(0, 100, 120)), 'logo.icon', /damaged/],
      ['a PNG with a tail', withIcon(Buffer.concat([small, Buffer.from('<script>')])), 'logo.icon', /damaged/],
      ['a PNG of another size', withIcon(large), 'logo.icon', /192 × 192 pixels, and is 512 × 512/],
      ['a large file', withIcon(Buffer.alloc(513 * 1024)), 'logo.icon', /512 KiB/],
    ])('%s is refused', async (_, input, path, cause) => {
      expect(await problemOf(admin.call('brand.set', input))).toEqual({ path, message: expect.stringMatching(cause) });
    });

    test('an edit from an older reading is refused, unless it is the same one again', async () => {
      const { version } = await ok(admin.call('brand.get'));
      await ok(admin.call('brand.set', { name: 'First', version }));
      await ok(admin.call('brand.set', { name: 'First', version }));
      expect(await errorOf(admin.call('brand.set', { name: 'Second', version }))).toBe('changed_meanwhile');
      expect(await ok(admin.call('brand.get'))).toMatchObject({ name: 'First', version: version + 1 });
    });

    test('a translator may not change it', async () => {
      const translator = await addAdministrator(server, 'translator@example.org', ['translations']);
      expect(await errorOf(translator.call('brand.set', { name: 'Mine' }))).toBe('forbidden');
      expect(await errorOf(translator.call('pages.set', { name: 'terms', language: 'en', markdown: 'x' }))).toBe(
        'forbidden',
      );
    });

    test.runIf(kind === 'postgres')('another node follows', async () => {
      const other = await startTestServer({ database: server.database });
      onTestFinished(other.stop);
      await ok(admin.call('brand.set', { name: 'Acme', logo }));
      await ok(admin.call('pages.set', { name: 'contact', language: 'en', markdown: 'Ring.' }));
      const shown = {
        look: (await load()).look,
        pages: ['contact'],
        translation: { messages: { 'site.name': 'Acme' } },
      };
      await vi.waitFor(async () => expect(await ok(other.call('external', 'site.load'))).toMatchObject(shown), 20_000);
      await ok(admin.call('pages.set', { name: 'contact', language: 'en', markdown: '' }));
    });
  });

  describe('links and home screens', () => {
    test('an invitation has a preview, which is the same whether or not it leads anywhere', async () => {
      const host = await server.guest('Ann');
      const table = await ok(host.call('match.create', { game: 'tic-tac-toe' }));
      const room = await ok(host.call('room.create', { name: 'Secret party' }));
      const page = await html(table.code);
      expect(page).toContain('<meta property="og:title" content="You are invited to a game on Parlour">');
      expect(page).toContain(`<meta property="og:image" content="${publicUrl}icon-512.png">`);
      for (const path of [room.code, 'QQQQ', 'qqqq?from=chat', `m/${table.id}`, `r/${room.id}`, 'r/none']) {
        expect(await html(path), path).toBe(page);
      }
      expect(await html('lobby')).toContain('<meta property="og:title" content="Parlour">');
      expect(await html(table.code, 'fr')).toContain('On vous invite');
    });

    test('the manifest keeps to the path of PUBLIC_URL, and its icons are the logo', async () => {
      await ok(admin.call('brand.set', { name: 'Acme', accent: '#1d4ed8', logo }));
      const response = await get('api/brand/manifest');
      const manifest = await response.json();
      expect(manifest).toMatchObject({ name: 'Acme', theme_color: '#1d4ed8', display: 'standalone' });
      expect(new URL(manifest.start_url, response.url).pathname).toBe('/games/');
      const icons = manifest.icons.map(async ({ src }) => (await fetch(new URL(src, response.url))).arrayBuffer());
      expect((await Promise.all(icons)).map((bytes) => Buffer.from(bytes))).toEqual([small, large]);
    });

    test('the tags for a proxy hold nothing that Caddy would run', async () => {
      await ok(admin.call('brand.set', { accent: '#1d4ed8' }));
      await ok(admin.call('translation.set', { language: 'fr', key: 'preview.site', text: `'{{env "HOME"}}'` }));
      const head = await html('api/brand/head?path=/', 'fr');
      expect(head).toContain('HOME');
      expect(head).not.toMatch(/[{}]/);
    });
  });

  describe('written pages', () => {
    const write = (name, language, markdown, version?) =>
      admin.call('pages.set', { name, language, markdown, version });
    const read = async (name, language) => (await ok(server.call('external', 'pages.get', { name, language }))).page;

    test('a page is read in the nearest language, then English, then any, until it is taken down', async () => {
      for (const code of ['pt', 'pt-BR', 'de']) await ok(admin.call('language.add', { code }));
      expect([await read('privacy', 'en'), (await load()).pages]).toEqual([null, []]);

      await ok(write('privacy', 'pt', '*Olá*'));
      expect(await read('privacy', 'de')).toMatchObject({ html: '<p><em>Olá</em></p>', language: { code: 'pt' } });
      expect((await load()).pages).toEqual(['privacy']);
      await ok(write('privacy', 'en', 'Hello'));
      const languages = ['de', 'pt-BR', 'pt', 'en'].map(async (code) => (await read('privacy', code)).language.code);
      expect(await Promise.all(languages)).toEqual(['en', 'pt', 'pt', 'en']);

      for (const code of ['pt', 'en']) await ok(write('privacy', code, ' \n'));
      expect([await read('privacy', 'en'), (await load()).pages]).toEqual([null, []]);
    });

    test('each language has a version of its own', async () => {
      await ok(write('terms', 'en', 'Be kind.', 0));
      await ok(write('terms', 'fr', 'Soyez gentils.', 0));
      expect(await errorOf(write('terms', 'en', 'Be quick.', 0))).toBe('changed_meanwhile');
      expect((await read('terms', 'en')).html).toBe('<p>Be kind.</p>');
    });

    test('a page has a limit, in any script, and a language that is on offer', async () => {
      await ok(write('terms', 'fr', '語'.repeat(40_000)));
      expect((await problemOf(write('terms', 'fr', 'a'.repeat(40_001)))).message).toMatch(/40,000/);
      expect((await problemOf(write('terms', 'fr', 'half \ud83d'))).path).toBe('markdown');
      expect(await errorOf(write('terms', 'sv', 'Hej'))).toBe('language_not_found');
    });
  });
});
