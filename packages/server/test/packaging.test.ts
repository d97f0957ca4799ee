/** @module-tag long */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { commands, events } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { hasBrowser, sharedBrowser } from '../../web-client/test/support/browser.ts';
import { Visitor } from '../../web-client/test/support/visitor.ts';
import { register } from './support/accounts.ts';
import { allowBots, makeBot } from './support/bot-accounts.ts';
import { createTestDatabase } from './support/databases.ts';
import { catalogue, nimFolder } from './support/games.ts';
import { buildProduct, root, runParlour, scratchFolder, variablesFor } from './support/process.ts';
import { startTestServer } from './support/server.ts';
import { installPacked, installTarball, linkDependencies } from './support/tarball.ts';

// The compiler reads all of zod's types, which is slow.
const timeout = 240_000;
const project = mkdtempSync(join(tmpdir(), 'parlour-project-'));
let parlour: string;
beforeAll(async () => {
  await buildProduct();
  parlour = installTarball(project);
  installPacked(nimFolder, project);
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

async function node(...args: string[]) {
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: project, timeout }).catch((error) =>
    expect.fail(`${error.message}${error.stdout}`),
  );
  return stdout;
}

function replaceIn(file: string, from: string, to: string) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
}

function tsc(flags: string) {
  const strictly = '--strict --exactOptionalPropertyTypes --skipLibCheck false --skipDefaultLibCheck --target es2022';
  return node(join(root, 'node_modules/typescript/bin/tsc'), ...`${strictly} ${flags}`.split(' '));
}

test("npm pack's tarball serves the pages and a game, given only its declared dependencies", async () => {
  const database = await createTestDatabase('embedded');
  onTestFinished(database.drop);
  const url = await runParlour([], variablesFor(database), parlour).url();

  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)?.[1] as string, url));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(script.headers.get('content-encoding')).toMatch(/^(br|gzip)$/);
  const { token } = await request({ url, session: 'external' }, 'guest.start', { name: 'X' });
  const match = await request({ url, session: 'player', token }, 'match.create', { game: 'tic-tac-toe' });
  expect(match.code).toMatch(/^[A-Z]{4}$/);
});

test.skipIf(!hasBrowser)(
  'a packed game, installed beside it, is played to its end in two browsers, and verified',
  async () => {
    const database = await createTestDatabase('embedded');
    onTestFinished(database.drop);
    const url = await runParlour(['--games', 'parlour-nim'], variablesFor(database), parlour).url();
    const browser = await sharedBrowser();
    const [ann, bo] = await Promise.all(
      ['Ann', 'Bo'].map(async (name) => {
        const context = await browser.newContext({ reducedMotion: 'reduce' });
        onTestFinished(() => context.close());
        return new Visitor(await context.newPage(), name, url);
      }),
    );
    const code = await ann.host('Last stick');
    await bo.follow(code);
    for (const [player, left] of [
      [ann, 5],
      [bo, 3],
      [ann, 1],
    ]) {
      await player.sees(`${left} left`);
      await player.button(`Take ${Math.min(left, 2)}`).click();
    }
    await Promise.all([ann.sees('0 left'), bo.sees('0 left')]);
    await expect.poll(() => bo.page.locator('.nim').evaluate((board) => getComputedStyle(board).gap)).toBe('17px');

    const visitor = { url, session: 'external' };
    const { id: matchId, result } = await request(visitor, 'match.get', { code });
    expect(result.ranks).toEqual([1, 2]);
    const file = join(project, 'match.json');
    writeFileSync(file, JSON.stringify(await request(visitor, 'match.export', { matchId })));
    const verify = (GAMES) => runParlour(['verify', file], { GAMES }, parlour).exited;
    expect(await verify('parlour-nim')).toMatchObject({ code: 0, stdout: expect.stringContaining('3 moves of nim') });
    expect(await verify('')).toMatchObject({ code: 1 });
  },
);

test('a game loads from a folder with nothing installed, as Compose mounts it, and a clash is one line', async () => {
  const mounted = scratchFolder();
  cpSync(nimFolder, join(mounted, 'nim'), { recursive: true });
  const { code, stderr } = await runParlour([], { GAMES: './nim, parlour-nim' }, parlour, mounted).exited;
  expect([code, stderr]).toEqual([1, 'error: Cannot load the game parlour-nim: the id "nim" is taken by ./nim\n']);
});

test("an error in a game is placed in the author's own file", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'deal.ts'), `\nexport function setup(): never {\n  throw new Error(import.meta.url);\n}`);
  const game = `import nim from ${JSON.stringify(join(nimFolder, 'rules.js'))};
    import { setup } from './deal.ts';
    export default { ...nim, setup };`;
  writeFileSync(join(folder, 'game.js'), game);
  const { stdout, stderr } = await runParlour(['game', 'test', 'game.js'], {}, parlour, folder).exited;
  expect(stdout + stderr).toContain('(deal.ts:3:9)');
});

test('a new game passes its tests and its type check at once, and game test exits with 1 once it is broken', {
  timeout,
}, async () => {
  const game = join(scratchFolder(), 'bites');
  await node(parlour, 'game', 'new', game);
  expect(await node('--test', join(game, 'game.test.js'))).toMatch(/pass 2\b/);
  await node(join(root, 'node_modules/typescript/bin/tsc'), '-p', join(game, 'jsconfig.json'));
  replaceIn(join(game, 'rules.js'), 'state.turn + 1', '++state.turn');
  const { code, stdout } = await runParlour(['game', 'test', game], {}, parlour).exited;
  expect([code, stdout]).toEqual([1, expect.stringMatching(/play mutates.*rules\.js:\d+.*seat 0 plays/s)]);
});

test.skipIf(!hasBrowser)('game dev plays a new game from both seats, and replays it when a file is saved', async () => {
  const game = join(project, 'bites');
  await node(parlour, 'game', 'new', game);
  const url = await runParlour(['game', 'dev', game, '--port', '0'], {}, parlour).url();
  const page = await (await sharedBrowser()).newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  const board = (title) => page.frameLocator(`iframe[title="${title}"]`);
  await board('Amber').getByLabel('Row 1, column 4').click();
  await board('Birch').getByLabel('Row 3, column 2').click();
  await board('Shared screen').getByLabel('Row 2, column 2: eaten by Birch').waitFor();

  replaceIn(join(game, 'rules.js'), 'const rows = 4', 'const rows = 2');
  await page.getByText('Step 2 no longer applies').waitFor();
  await board('Birch').getByLabel('Row 2, column 1: mouldy').waitFor();
  replaceIn(join(game, 'board.js'), "host.t('hint')", "'Drawn anew'");
  await board('Amber').getByText('Drawn anew').waitFor();
});

test('the entries for games load in Node, and have types', { timeout }, async () => {
  writeFileSync(
    join(project, 'game.ts'),
    `import { makeRandom, type Rules } from 'parlour/game';
    import { TestTable } from 'parlour/game/testing';
    import { cellAfterKey, type Host } from 'parlour/board';
    import { fromPreact } from 'parlour/board/preact';
    // @ts-expect-error: rules have hooks
    ({ id: 'none' }) satisfies Rules;
    // @ts-expect-error: the view is a number
    fromPreact(({ view }: Host<number>) => view.length);
    console.log([makeRandom, TestTable, cellAfterKey].map((value) => typeof value).join());`,
  );
  await tsc('--module nodenext --lib es2023,dom game.ts');
  expect(await node('game.js')).toBe('function,function,function\n');
});

test("the tarball's bots think in a worker thread, which stops with the server", async () => {
  const database = await createTestDatabase('embedded');
  onTestFinished(database.drop);
  const GAMES = join(root, 'packages/server/test/fixtures/bot-games.mjs');
  const running = runParlour([], { ...variablesFor(database), GAMES }, parlour);
  const url = await running.url();
  const { token } = await request({ url, session: 'external' }, 'guest.start', { name: 'X' });
  const call = (name, input) => request({ url, session: 'player', token }, name, input);

  const { id: matchId } = await call('match.create', { game: 'broken', bots: ['medium'] });
  await call('match.move', { matchId, turn: 0, move: 1 });
  await expect
    .poll(async () => (await call('match.get', { matchId })).turn, { timeout: 30_000, interval: 250 })
    .toBe(2);
  const { code, stdout, stderr } = await running.stop('SIGTERM');
  expect(stdout + stderr).toContain('Thrown in a worker');
  expect(code).toBe(0);
});

test("every link in the tarball's README and docs leads to a file in the tarball", () => {
  const folder = join(project, 'node_modules/parlour');
  const pages = ['README.md', ...readdirSync(join(folder, 'docs')).map((name) => `docs/${name}`)];
  const proseOf = (page) => readFileSync(join(folder, page), 'utf8').replace(/```.*?```/gs, '');
  const targets = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...proseOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(page, '..', link)),
    );
  expect(targets).toContain('examples/bot.ts');
  expect(targets.filter((target) => !existsSync(join(folder, target)))).toEqual([]);
});

test('the example bot type-checks and plays with the client alone, packed from the tarball', { timeout }, async () => {
  const alone = join(scratchFolder(), 'bot');
  mkdirSync(alone);
  const { dependencies } = installPacked(join(project, 'node_modules/parlour/dist/client'), alone);
  expect(Object.keys(dependencies)).toEqual(['ws', 'zod']);
  linkDependencies(dependencies, alone);
  writeFileSync(join(alone, 'bot.ts'), readFileSync(join(root, 'examples/bot.ts')));
  replaceIn(join(alone, 'bot.ts'), "'parlour/client'", "'parlour-client'");
  await tsc(`--module nodenext --lib es2022 --types node ${join(alone, 'bot.ts')}`);

  const server = await startTestServer();
  onTestFinished(server.stop);
  await allowBots(server, 2);
  const owner = await register(server, 'Owner');
  const firstLines = ['One', 'Other'].map(async (name) => {
    const env = { PARLOUR_TOKEN: (await makeBot(server, owner, name)).token };
    const bot = spawn(process.execPath, ['bot.js', server.url], {
      cwd: alone,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void bot.kill());
    return (await once(createInterface(bot.stdout), 'line'))[0];
  });
  expect(await Promise.all(firstLines), 'It draws against itself').toEqual(Array(2).fill('Finished with rank 1.'));
});

test("a page's project has types for every command, event and game, and wrong uses fail", { timeout }, async () => {
  const lists = Object.entries(commands).map(
    ([kind, table]) => `${JSON.stringify(Object.keys(table))} satisfies CommandName<'${kind}'>[];`,
  );
  const manual = readFileSync(join(root, 'docs/api.md'), 'utf8');
  const botManual = readFileSync(join(root, 'docs/bot-accounts.md'), 'utf8');
  writeFileSync(
    join(project, 'page.ts'),
    `${/```ts\n(.*?)```/s.exec(manual)[1]}
    import type { ClientEvents, CommandName, GameId, Move } from 'parlour/client';
    ${lists.join('\n')}
    ${JSON.stringify(Object.keys(events).filter((name) => name !== 'change'))} satisfies (keyof ClientEvents)[];
    ${JSON.stringify(catalogue.current.map(({ id }) => id))} satisfies GameId[];
    // @ts-expect-error: the client applies a change, and emits the whole match
    client.on('change', () => {});
    // @ts-expect-error: not a player's command
    client.call('constants.list', {});
    // @ts-expect-error: a code is a string
    client.call('match.join', { code: 1 });
    // @ts-expect-error: a turn is a number
    (await client.call('match.get', { code: '' })).turn satisfies string;
    // @ts-expect-error: memory has no board
    client.on('match', (match) => isGame(match, 'memory') && match.view?.board);
    // @ts-expect-error: off the board
    ({ square: 'sq44' }) satisfies Move<'tic-tac-toe'>;
    client.on('match', (match) => {
      client.move(match, { of: 'any game' });
      if (!isGame(match, 'four-in-a-row')) return;
      client.move(match, { column: 3 });
      // @ts-expect-error: misspelt
      client.move(match, { colum: 'three' });
      // @ts-expect-error: another game's move
      client.move(match, { square: 'sq11' });
      // Release 0.1.0 took any move here, so this must compile for ever.
      client.call('match.move', { matchId: match.id, turn: match.turn, move: match.options });
    });
    ${/```ts\n(.*?)```/s.exec(botManual)[1].replace('parlour-client', 'parlour/client')}
    runBot({ url, token, play: { reversi: (view) => view.board && null, nim: (view: { heap: number }) => view.heap } });
    // @ts-expect-error: misspelt
    runBot({ url, token, play: { 'four-in-a-row': () => ({ colum: 'three' }) } });
    // @ts-expect-error: misspelt, beside an outside game
    runBot({ url, token, play: { nim: () => 1, 'four-in-a-row': async () => ({ colum: 'three' }) } });
    // @ts-expect-error: memory has no board
    runBot({ url, token, play: { memory: (view) => view.board } });`,
  );
  expect(await tsc('--noEmit --module preserve --moduleResolution bundler --lib es2022,dom page.ts')).toBe('');
});

test.each(['browser', 'node'])('for %s, parlour/client loads neither the server nor zod', async (platform) => {
  const { metafile } = await build({
    absWorkingDir: project,
    stdin: { contents: "export * from 'parlour/client'", resolveDir: project },
    platform,
    external: platform === 'node' ? ['ws'] : [],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs)).toEqual([`node_modules/parlour/dist/client/${platform}.js`, '<stdin>']);
  expect(Object.values(metafile.outputs)[0].exports).toEqual([
    'CommandError',
    'SessionClient',
    'isGame',
    'request',
    'runBot',
  ]);
});

test("the pages carry none of the bots' runner", () => {
  const holdsRunner = (path) => readFileSync(path, 'utf8').includes('The strategy gave no move');
  const dist = join(project, 'node_modules/parlour/dist');
  const scripts = readdirSync(dist, { recursive: true }).filter((name) => /^(web|admin|client)\W.*\.js$/.test(name));
  expect(scripts.filter((name) => holdsRunner(join(dist, name))).map(dirname)).toEqual(['client', 'client']);
});

test('the lock file names no registry, so it installs from any', () => {
  expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toMatch(/"resolved": "\w+:/);
});
