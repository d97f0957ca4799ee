import { cookieNameOf } from '@parlour/protocol';
import { describe, expect, test } from 'vitest';
import { ManualClock } from '../../server/test/support/manual-clock.ts';
import { openRoom } from '../../server/test/support/rooms.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { outOfView } from './support/screen.ts';
import { phone, useSite } from './support/site.ts';
import type { Visitor } from './support/visitor.ts';

describe.skipIf(!hasBrowser)('quips', () => {
  const clock = new ManualClock();
  const site = useSite({ clock });

  /** A table in a room, whose host is on a phone. The page's time stands still with the server's. */
  async function open(people: number, options: object = {}) {
    const room = await openRoom(site.server, people);
    const { contest } = await room.send('play', { game: 'quips', format: 'table', options });
    const { matchId } = contest.matches[0];
    const ann = await site.visitor('Guest 0', phone);
    const context = ann.page.context();
    await context.addCookies([{ name: cookieNameOf('player'), value: room.host.token, url: site.server.url }]);
    await context.clock.setFixedTime(clock.now());
    await ann.open(`m/${matchId}`);

    const get = (guest = room.host) => ok(guest.call('match.get', { matchId }));
    async function advance(ms: number) {
      clock.advance(ms);
      await context.clock.setFixedTime(clock.now());
    }
    return {
      ann,
      matchId,
      get,
      advance,
      async skipTo(step: string) {
        for (let match = await get(); match.view.step !== step; match = await get()) {
          await advance(match.deadline - clock.now());
          await expect.poll(async () => (await get()).turn).toBeGreaterThan(match.turn);
        }
      },
      /** Everyone but the host moves. */
      async others(choose: (view: { ballot: { id: string; text: string }[] }, name: string) => object) {
        for (const guest of room.guests.slice(1)) {
          const { turn, view } = await get(guest);
          await ok(guest.call('match.move', { matchId, turn, move: choose(view, guest.player.name) }));
        }
      },
    };
  }

  const fieldOf = ({ page }: Visitor) => page.getByRole('textbox', { name: /^Your answer/ });

  test('a game is played by keyboard and told to a screen reader, and its replay names the authors', async () => {
    const { ann, matchId, skipTo, others } = await open(3, { prompts: '<i>Why?</i>' });
    const { page } = ann;
    const hears = (text: string) => page.getByRole('log').getByText(text).first().waitFor({ state: 'attached' });
    await ann.button('I’m ready').press('Enter');
    await page.getByRole('heading', { name: '<i>Why?</i>' }).waitFor();
    await fieldOf(ann).fill('<b>Geese</b>');
    expect(await audit(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await ann.button('Handed in').waitFor();
    await others((_, name) => ({ answer: `By ${name}` }));

    await hears('Time to vote');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await ann.sees('Vote counted.');
    expect(await audit(page)).toEqual([]);
    await others(({ ballot }) => ({ vote: ballot.find(({ text }) => text === '<b>Geese</b>')?.id }));
    await skipTo('scores');
    await hears('“<b>Geese</b>”, by Guest 0: 2 votes.');
    await ann.sees('Guest 0 swoops into the lead!');

    await skipTo('highlights');
    await ann.sees('<b>Geese</b>');
    await skipTo('over');
    await hears('Guest 0 has the last laugh!');
    await ann.open(`m/${matchId}/replay`);
    await ann.button('Next move').click();
    await page.getByRole('listitem').filter({ hasText: '<b>Geese</b>' }).getByText('Guest 0').waitFor();
  });

  test('an answer outlasts a reload, gives way to another tab, and is handed in when the time is up', async () => {
    const { ann, get, advance } = await open(3);
    await ann.button('I’m ready').tap();
    await fieldOf(ann).fill('Half a thou');
    await ann.page.reload();
    expect(await fieldOf(ann).inputValue()).toBe('Half a thou');

    const tab = await ann.openAnotherTab();
    await fieldOf(tab).fill('oh shit');
    await tab.button('Hand it in').tap();
    for (const each of [tab, ann]) await expect.poll(() => fieldOf(each).inputValue()).toBe('oh ****');
    await tab.button('Handed in').waitFor();
    await tab.page.close();

    await fieldOf(ann).fill('Second thoughts');
    await advance(70_000);
    await expect.poll(async () => (await get()).view.answer).toBe('Second thoughts');
  });

  test('a host who asked to check the answers is shown them before the vote', { tags: ['long'] }, async () => {
    const { ann, others, skipTo } = await open(3, { review: true });
    await ann.button('I’m ready').tap();
    await others((_, name) => ({ answer: `By ${name}` }));
    await skipTo('review');
    await ann.page
      .getByRole('dialog')
      .getByRole('listitem')
      .filter({ hasText: 'By Guest 1' })
      .getByRole('button')
      .tap();
    await ann.button('Taken down').waitFor();
    await skipTo('voting');
    await ann.button('By Guest 2').tap();
    await ann.sees('Vote counted.');
    expect((await ann.page.locator('.quips-ballot button').allInnerTexts()).sort()).toEqual([
      'By Guest 2',
      'Taken down',
    ]);
  });

  test('the form stays in reach over a keyboard, and a full ballot fits a phone', { tags: ['long'] }, async () => {
    const { ann, others } = await open(9);
    const { page } = ann;
    await ann.button('Resign').waitFor();
    await ann.button('I’m ready').tap();
    await fieldOf(ann).fill('More gravy');
    await page.setViewportSize({ width: 360, height: 330 });
    await page.locator('[data-keyboard]').waitFor();
    expect(await outOfView(page, '.quips h2, .quips-form')).toEqual([]);
    // A tap fails if something lies over its target.
    await fieldOf(ann).tap();
    await ann.button('Hand it in').tap();
    await page.setViewportSize(phone.viewport);

    await others((_, name) => ({ answer: `A sandwich by ${name}` }));
    await expect.poll(() => ann.button(/^A sandwich/).count()).toBe(8);
    await expect.poll(() => outOfView(page, '.quips-ballot button, .game-room-controls')).toEqual([]);
  });
});
