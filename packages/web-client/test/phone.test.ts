import type { BrowserContextOptions } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { brokenWords, doubleTap, outOfView } from './support/screen.ts';
import { phone, useSite } from './support/site.ts';

const five = 'rock-paper-scissors-lizard-spock';
const turnNeeds = '.game-room-board, .game-room-status, .game-room-controls';

describe.skipIf(!hasBrowser)('on a phone', () => {
  const site = useSite();

  /** A guest's browser, and a way to send commands as them from outside the page. */
  async function guest(name: string, options: BrowserContextOptions = phone) {
    const visitor = await site.visitor(name, options);
    async function call(command: string, data: object, kind = 'player') {
      const url = `${site.server.url}/api/v1/${kind}/${command}`;
      return (await visitor.page.request.post(url, { data, headers: { origin: site.server.url } })).json();
    }
    await call('guest.start', { name }, 'external');
    return { visitor, page: visitor.page, call };
  }

  test('a double tap seats one bot, plays one round and leaves the question, while replay steps repeat', async () => {
    const { visitor: ann, page, call } = await guest('Ann');
    const { id: matchId } = await call('match.create', { game: five, seats: 3, options: { pointsToWin: 50 } });
    const stored = () => call('match.get', { matchId });
    await ann.open(`m/${matchId}`);

    await doubleTap(ann.button('Seat the computer'), () => ann.sees('Start with 2 players'));
    await ann.button('Start with 2 players').tap();
    await ann.sees('Your turn');
    expect((await stored()).players).toHaveLength(2);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await doubleTap(ann.button('Rock'), () => page.locator('[data-face="reveal"]').nth(1).waitFor());
    await ann.button('Paper').tap();
    await ann.sees('Round 2');
    await doubleTap(ann.button('Resign'), () => ann.sees('Give up this game?'), 0.75);
    expect(await page.locator(':focus').textContent()).toBe('Keep playing');
    expect(await stored()).toMatchObject({ status: 'playing', turn: 2 });

    await ann.button('Yes, resign').tap();
    await ann.click('Watch the replay');
    await ann.sees('Move 0 of 2');
    expect(await page.getByText(/won|resigned|Winner/).count()).toBe(0);
    await doubleTap(ann.button('Next move'), () => ann.sees('Move 1 of 2'));
    await ann.sees('Ann resigned.');
  });

  test('the board, the clock and the controls of every game are in view, and so is its replay', {
    tags: ['long'],
  }, async () => {
    const { visitor: ann, page, call } = await guest('Ann');
    const tables = [
      { game: 'tic-tac-toe', seats: 2 },
      { game: 'four-in-a-row', seats: 2 },
      { game: 'reversi', seats: 2 },
      { game: 'memory', seats: 1 },
      { game: five, seats: 3 },
      { game: five, seats: 8 },
      { game: 'liars-dice', seats: 8 },
    ];
    for (const { game, seats } of tables) {
      const terms = { game, seats, bots: Array(seats - 1).fill('easy'), turnSeconds: seats > 1 ? 300 : null };
      const { id: matchId } = await call('match.create', terms);
      await ann.open(`m/${matchId}`);
      await ann.button(/^(Resign|End the run)$/).waitFor();
      await expect.poll(() => outOfView(page, turnNeeds)).toEqual([]);
      expect(await page.getByRole('list').count()).toBe(1);

      await call('match.resign', { matchId });
      await ann.button(/^(Rematch|New run)$/).waitFor();
      await expect.poll(() => outOfView(page, turnNeeds)).toEqual([]);
      await ann.click('Watch the replay');
      await ann.button('Last move').waitFor();
      await expect.poll(() => outOfView(page, turnNeeds)).toEqual([]);
    }
    expect(await audit(page)).toEqual([]);
  });

  test('the target grows with the table until the player sets it, and bots keep their numbers', async () => {
    const { visitor: ann, page } = await guest('Ann');
    const target = page.getByLabel('Points to win');
    await ann.open(`games/${five}`);
    expect(await target.inputValue()).toBe('3');
    await page.getByRole('radio', { name: 'The computer' }).check();
    await page.getByRole('combobox', { name: 'Players' }).selectOption({ label: '8 players' });
    expect(await target.inputValue()).toBe('21');
    await ann.button('Start the game').tap();
    await ann.sees('First to 21 points');
    const seventh = ann.seat(7).locator('.bot-name > span').first();
    expect(await seventh.textContent()).toBe('Computer 7');
    expect(await seventh.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  });

  test('a refusal scrolls into view with its cause, and a lost connection is forgotten when it returns', async () => {
    const { visitor: ann, page } = await guest('Ann');
    await page.context().clearCookies();
    await ann.open();
    const error = { code: 'rate_limited', message: '', details: { reason: 'registrations', retryAfterMs: 90_000 } };
    await page.route('**/guest.start', (route) => route.fulfill({ status: 429, json: { error } }), { times: 1 });
    await ann.button('Play the computer').last().tap();
    await ann.sees(/from your network. Try again in 2 minutes/);
    expect(await outOfView(page, '[role="alert"]')).toEqual([]);

    await page.context().setOffline(true);
    await ann.button('Play the computer').last().tap();
    await ann.sees(/^The server cannot be reached/);
    await page.context().setOffline(false);
    await ann.stopsSeeing(/^The server cannot be reached/);
  });

  test('no word is broken in French at 320 px, not even a long name', { tags: ['long'] }, async () => {
    const narrow = { ...phone, viewport: { width: 320, height: 640 }, locale: 'fr' };
    const { visitor, page, call } = await guest('Wolfeschlegelsteinha', narrow);
    const other = await site.server.guest('W'.repeat(20));
    const waiting = await call('match.create', { game: five, seats: 8, listed: true });
    const ended = await call('match.create', { game: 'tic-tac-toe' });
    for (const { code } of [waiting, ended]) await other.call('match.join', { code });
    await call('match.resign', { matchId: ended.id });

    const pages = {
      '': '.game-card',
      [`games/${five}`]: '.game-rules',
      lobby: '.lobby li',
      history: 'main li',
      [`m/${waiting.id}`]: '.host-controls',
      [`m/${ended.id}`]: '.status-line',
      [`players/${ended.players[0].id}`]: 'h1 bdi',
    };
    for (const [path, last] of Object.entries(pages)) {
      await visitor.open(path);
      await page.locator(last).first().waitFor({ state: 'attached' });
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect.soft({ path, broken: await brokenWords(page), overflow }).toEqual({ path, broken: [], overflow: 0 });
    }
  });
});
