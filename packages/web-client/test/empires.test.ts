/** @module-tag long */
import { cookieNameOf } from '@parlour/protocol';
import { describe, expect, test } from 'vitest';
import { fit, toScreen } from '../../../games/empires/board/camera.ts';
import { planetName } from '../../../games/empires/names.ts';
import { distance } from '../../../games/empires/space.ts';
import { ManualClock } from '../../server/test/support/manual-clock.ts';
import type { TestGuest } from '../../server/test/support/server.ts';
import { neverOut, newAccount } from '../../server/test/support/states.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { outOfView } from './support/screen.ts';
import { phone, useSite } from './support/site.ts';
import type { Visitor } from './support/visitor.ts';

describe.skipIf(!hasBrowser)('empires', () => {
  const clock = new ManualClock();
  const site = useSite({ clock, ...neverOut });
  const options = { tickSeconds: 5, lastTick: 20 };

  async function seat(guest: TestGuest, matchId: string, device = {}) {
    const visitor = await site.visitor(guest.player.name, device);
    await visitor.page
      .context()
      .addCookies([{ name: cookieNameOf('player'), value: guest.token, url: site.server.url }]);
    await visitor.open(`m/${matchId}`);
    await visitor.page.getByRole('application', { name: 'Star map' }).waitFor();
    return visitor;
  }

  async function runTo(tick: number, { page }: Visitor) {
    const shown = async () => Number((await page.getByText(/^Tick \d+\//).textContent())?.match(/\d+/)?.[0]);
    for (let next = (await shown()) + 1; next <= tick; next++) {
      clock.advance(options.tickSeconds * 1000);
      await page.getByText(`Tick ${next}/`).waitFor();
    }
  }

  /** A player's home, and the planet nearest to it. */
  async function surveyOf(guest: TestGuest, matchId: string) {
    const { planets, you } = (await ok(guest.call('match.get', { matchId }))).view;
    const home = planets[you.home];
    return { planets, home, near: planets.toSorted((a, b) => distance(home, a) - distance(home, b))[1] };
  }

  const open = ({ page }: Visitor, tab: string) =>
    page.getByRole('navigation', { name: 'Pages of the empire' }).getByRole('button', { name: tab }).click();
  const panel = ({ page }: Visitor) => page.getByRole('region', { name: 'Chosen planet' });

  test('a war with an alliance, a latecomer and a vacation is played to its end, and replayed', async () => {
    const [first, second] = [await site.server.guest('Ann'), await newAccount(site.server)];
    const { id, code } = await ok(first.call('match.create', { game: 'empires', options }));
    await ok(second.call('match.join', { code }));
    const [ann, bo] = await Promise.all([seat(first, id, phone), seat(second, id)]);
    const { planets, near } = await surveyOf(first, id);

    await open(ann, 'List');
    await ann.button(new RegExp(`^${planetName(near.id)} Free`)).tap();
    await ann.page.getByLabel('Ships to send').fill('999');
    const forecast = await panel(ann)
      .getByText(/^Arrives in/)
      .textContent();
    const [, ticks, survivors] = forecast?.match(/in (\d+) ticks.* you take it with (\d+)/) ?? [];
    expect(await outOfView(ann.page, '.empires-room > *')).toEqual([]);
    expect(await audit(ann.page)).toEqual([]);
    await ann.button('Launch').tap();
    await panel(ann).waitFor({ state: 'detached' });
    await runTo(Number(ticks), ann);
    await ann.page.reload();
    const report = ann.page.getByRole('region', { name: 'Report' });
    await report
      .getByText(new RegExp(`^You took ${planetName(near.id)}.* ${survivors} left. Tick\\s${ticks}$`))
      .waitFor();

    const cy = await site.visitor('Cy', phone);
    await cy.follow(code);
    await cy.sees(/^You are shielded for/);
    await report.getByText(/Cy.? has founded an empire/).waitFor();

    await open(bo, 'Allies');
    await bo.button(/^Offer alliance: .?Ann/).click();
    await open(ann, 'Allies 1 new');
    await ann.button(/^Accept/).tap();
    await ann.sees('is your ally from the next tick');
    await runTo(Number(ticks) + 1, ann);
    await ann.page.getByLabel('Message to allies').fill('<b>Go</b> left');
    await ann.button('Send').tap();
    await bo.sees('<b>Go</b> left');
    expect(await audit(bo.page)).toEqual([]);

    await ok(second.call('vacation.start'));
    await bo.sees(/^You are on vacation/);
    await runTo(options.lastTick - 1, ann);
    await bo.sees(/^You are on vacation: your planets are safe/);
    await runTo(options.lastTick, ann);
    await ann.sees('Your alliance wins!');
    await cy.sees(/Ann.* win$/);

    await cy.click('Watch the replay');
    await cy.sees(`Tick 0 of ${options.lastTick}`);
    await open(cy, 'List');
    await cy.sees(`Planets in sight ${planets.length}`);
  }, 240_000);

  test('the map is worked by keyboard, mouse and fingers', async () => {
    const guest = await site.server.guest('Di');
    const { id } = await ok(guest.call('match.create', { game: 'empires', bots: ['easy'], options }));
    const di = await seat(guest, id, { hasTouch: true });
    const { page } = di;
    const { planets, home, near } = await surveyOf(guest, id);
    const map = page.getByRole('application');
    const title = (name: string) =>
      panel(di)
        .getByRole('heading', { name: new RegExp(`^${name} \\w`) })
        .waitFor();
    const route = `${planetName(home.id)} → ${planetName(near.id)}`;

    await map.press('Enter');
    await title(planetName(home.id));
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await di.button(/^Build Factory.* \+1 being built$/).waitFor();
    await page.keyboard.press('Escape');
    await page.locator('[role=application]:focus').waitFor();
    await map.press(home.x > 0 ? 'ArrowLeft' : 'ArrowRight');
    await di.sees(/^\w+\. (Free|Out of sight)\./);

    await map.press('End');
    const box = (await map.boundingBox()) as DOMRect;
    let camera = fit(planets, box);
    function pixelOf(place): [number, number] {
      const { x, y } = toScreen(camera, box, place);
      return [box.x + x, box.y + y];
    }
    await page.mouse.move(...pixelOf(home));
    await page.mouse.down();
    await page.mouse.move(...pixelOf(near), { steps: 3 });
    await page.mouse.up();
    await title(route);
    await page.keyboard.press('Escape');

    await map.press('End');
    const devTools = await page.context().newCDPSession(page);
    /** Each finger goes from its first point to its second. */
    async function swipe(...fingers: [number, number][][]) {
      for (const [step, type] of (['touchStart', 'touchMove'] as const).entries()) {
        const touchPoints = fingers.map((path, id) => ({ id, x: path[step][0], y: path[step][1] }));
        await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const middle = (across = 0): [number, number] => [box.x + box.width / 2 + across, box.y + box.height / 2];
    await swipe([pixelOf(near), middle()]);
    await swipe([middle(-20), middle(-36)], [middle(20), middle(36)]);
    camera = { ...near, scale: 1.8 * camera.scale };
    await page.touchscreen.tap(...pixelOf(home));
    await title(planetName(home.id));
  }, 120_000);

  test('the first game waits for each thing that it asks, and keeps its place through a reload', async () => {
    const eve = await site.visitor('Eve', phone);
    await eve.open('games/empires');
    await eve.sees(/^You begin with one planet. Hold \d+% of all planets/);
    await eve.button('Play a first game').tap();
    await eve.sees(/your home, in the dotted ring/);
    await eve.page.getByRole('application').press('Enter');
    await eve.button(/^Build Factory/).tap();
    await eve.sees(/Pick the free planet/);
    await eve.page.reload();
    await eve.sees(/Pick the free planet/);
    expect(await outOfView(eve.page, '.empires-room > *')).toEqual([]);
  }, 120_000);
});
