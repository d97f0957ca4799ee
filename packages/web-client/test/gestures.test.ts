import type { BrowserContextOptions } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import type { TestGuest } from '../../server/test/support/server.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import type { Visitor } from './support/visitor.ts';

const classic = 'rock-paper-scissors';
const five = 'rock-paper-scissors-lizard-spock';

/** `first` is at the top of the circle; `second` and `last` are on either side of it. */
const games = [
  { game: classic, first: 'Rock', second: 'Paper', last: 'Scissors', why: 'Paper covers rock.' },
  { game: five, first: 'Rock', second: 'Paper', last: 'Lizard', why: 'Paper covers rock.' },
  { game: 'shield-lunge-counter', first: 'Shield', second: 'Lunge', last: 'Counter', why: 'Shield blocks lunge.' },
];

function hand({ page }: Visitor, seat: number) {
  return page.getByRole('list', { name: 'Throws and scores' }).getByRole('listitem').nth(seat);
}

function shows(visitor: Visitor, seat: number, text: string) {
  return hand(visitor, seat).getByText(text, { exact: true }).waitFor();
}

function mayThrow({ page }: Visitor) {
  return page.getByRole('group', { name: 'Your throw' }).getByRole('button', { disabled: false }).first().waitFor();
}

async function press(visitor: Visitor, ...keys: string[]) {
  await mayThrow(visitor);
  for (const key of keys) await visitor.page.keyboard.press(key);
}

describe.skipIf(!hasBrowser)('gesture games', () => {
  const site = useSite();

  /** Ann's browser at a table that she has opened. */
  async function host(terms: object, options?: BrowserContextOptions) {
    const ann = await site.visitor('Ann', options);
    const call = async (command: string, data: object) => {
      const headers = { origin: site.server.url };
      return (await ann.page.request.post(`${site.server.url}/api/v1/${command}`, { data, headers })).json();
    };
    await call('external/guest.start', { name: 'Ann' });
    const { id: matchId, code } = await call('player/match.create', terms);
    await ann.open(code);
    return { ann, matchId, code };
  }

  /** The same, with the other seats taken by people who play without a browser. */
  async function table(names: string[], terms: object, options?: BrowserContextOptions) {
    const { ann, matchId, code } = await host({ seats: names.length + 1, ...terms }, options);
    const others: TestGuest[] = [];
    for (const name of names) {
      const guest = await site.server.guest(name);
      await guest.call('match.join', { code });
      others.push(guest);
    }
    async function act(seat: number, command: string, input = {}) {
      expect((await others[seat - 1]?.call(command, { matchId, ...input }))?.status).toBe(200);
    }
    return {
      ann,
      code,
      throws: (seat: number, turn: number, gesture: string) => act(seat, 'match.move', { turn, move: { gesture } }),
      resigns: (seat: number) => act(seat, 'match.resign'),
    };
  }

  test.each(games)(
    '$game: one person wins by pointer against another at the keyboard',
    { tags: ['long'] },
    async (each) => {
      const { game, first, second, last, why } = each;
      const { ann, code } = await host({ game, options: { pointsToWin: 2 } }, phone);
      const bo = await site.visitor('Bo');
      await bo.follow(code);

      await ann.button(first).tap();
      await shows(ann, 0, first);
      await shows(bo, 0, 'Ready');
      expect(await hand(bo, 0).textContent()).not.toContain(first);
      expect(await audit(ann.page)).toEqual([]);
      await bo.tabToBoard();
      await press(bo, 'Enter');
      await Promise.all([ann.sees('A tie: no points.'), bo.sees('A tie: no points.')]);

      const secondWins = why.startsWith(second);
      await ann.button(secondWins ? second : first).tap();
      await press(bo, secondWins ? '1' : '2');
      await Promise.all([ann.sees('You win 1 point.'), bo.sees('Ann wins 1 point.'), bo.sees(why)]);
      await expect.poll(() => bo.page.getByRole('log').textContent()).toContain(`${why} Ann wins 1 point and has 1.`);

      await ann.button(secondWins ? first : second).tap();
      await press(bo, 'ArrowLeft', 'Space');
      await Promise.all([ann.sees('You won!'), bo.sees('Ann won'), shows(bo, 1, last), shows(bo, 0, '2 of 2')]);
      expect(await bo.page.getByRole('row', { name: /^Ann/ }).getByRole('img').count()).toBe(3);
      expect(await audit(bo.page)).toEqual([]);
    },
  );

  test.each(games)(
    '$game: a game against a bot ends, by pointer and keyboard in turn',
    { tags: ['long'] },
    async ({ game, last }) => {
      const { ann } = await host({ game, bots: ['easy'], options: { pointsToWin: 2 } });
      for (let round = 1; !(await ann.page.getByText('2 of 2', { exact: true }).isVisible()); round++) {
        await (round % 2 === 1 ? ann.button(last).click() : press(ann, '2'));
        await hand(ann, 1).locator('[data-face="reveal"]').waitFor();
        await ann.sees(`Round ${round}`);
      }
      const won = await hand(ann, 0).getByText('2 of 2').isVisible();
      await ann.sees(won ? 'You won!' : /^.+ won$/);
    },
  );

  test('two play on when the third resigns', async () => {
    const { ann, throws, resigns } = await table(['Bo', 'Cy'], { game: classic });
    await Promise.all([ann.button('Rock').click(), throws(1, 0, 'scissors'), throws(2, 0, 'scissors')]);
    await ann.sees('You win 2 points.');

    await resigns(2);
    await shows(ann, 2, 'Out');
    await Promise.all([ann.button('Scissors').click(), throws(1, 1, 'paper')]);
    await Promise.all([ann.sees('Scissors cut paper.'), ann.sees('You won!')]);
    await expect.poll(() => ann.page.getByRole('log').textContent()).toContain('Cy is out.');
    expect(await audit(ann.page)).toEqual([]);
  });

  test('eight seats with long names fit a phone, and a shared lead plays on', { tags: ['long'] }, async () => {
    const names = [...'BCDEFGH'].map((letter) => letter + 'W'.repeat(19));
    const { ann, throws } = await table(names, { game: five }, phone);
    const gestures = ['rock', 'paper', 'scissors', 'scissors', 'lizard', 'lizard', 'spock'];
    await Promise.all(gestures.map((gesture, index) => throws(index + 1, 0, gesture)));
    await shows(ann, 7, 'Ready');
    expect(await audit(ann.page)).toEqual([]);

    await ann.button('Rock').tap();
    await Promise.all([ann.sees('You win 4 points.'), ann.sees('Level at the top: play on')]);
    expect(await audit(ann.page)).toEqual([]);
  });

  test('the chant keeps the outcome back, gives way to the next throw, and is not repeated on a reload', async () => {
    const { ann, throws } = await table(['Bo'], { game: classic }, { reducedMotion: 'no-preference' });
    await mayThrow(ann);
    await ann.page.clock.install();
    await ann.page.clock.pauseAt(Date.now() + 5000);
    const chant = ann.page.getByText('scissors!');

    await throws(1, 0, 'rock');
    await press(ann, '2');
    await chant.waitFor();
    expect(await hand(ann, 0).textContent()).toBe('You0 of 3');
    expect(await ann.page.getByRole('table').getByRole('img').count()).toBe(0);
    await ann.page.clock.runFor(1000);
    await Promise.all([ann.sees('Paper covers rock.'), shows(ann, 0, '1 of 3')]);

    await throws(1, 1, 'rock');
    await press(ann, '2');
    await chant.waitFor();
    await press(ann, '3');
    await Promise.all([ann.sees('Your throw: Scissors.'), shows(ann, 0, '2 of 3')]);

    await throws(1, 2, 'paper');
    await chant.waitFor();
    await ann.page.clock.resume();
    await ann.page.reload();
    await hand(ann, 0).waitFor();
    expect(await chant.count()).toBe(0);
    await ann.sees('Scissors cut paper.');
  });

  test('a game’s own page says who beats whom, and sets the points to win', async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.open(`games/${five}`);
    await ann.sees('Spock disintegrates scissors.');
    expect(await audit(ann.page)).toEqual([]);

    await ann.page.getByLabel('Your name').fill('Ann');
    await ann.page.getByLabel('Points to win').fill('7');
    await ann.page.keyboard.press('Enter');
    await (await site.server.guest('Bo')).call('match.join', { code: await ann.code() });
    await ann.sees('First to 7 points');
  });
});
