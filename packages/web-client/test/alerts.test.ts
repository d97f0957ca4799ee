import { describe, expect, test } from 'vitest';
import { password, register } from '../../server/test/support/accounts.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';

describe.runIf(hasBrowser)('a player who is not at the table', () => {
  const site = useSite();

  function setHidden({ page }, hidden) {
    return page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  test('is told on any page that a game has begun, and a rematch lapses when they leave', async () => {
    const [ann, bo] = await Promise.all([site.visitor('Ann', phone), site.server.guest('Bo')]);
    const code = await ann.host();
    await ann.click('Parlour');
    const { id: matchId } = await ok(bo.call('match.join', { code }));
    await ann.sees('Your turn: Tic-tac-toe');
    await expect.poll(() => ann.page.title()).toMatch(/^Your turn!/);
    expect(await audit(ann.page)).toEqual([]);

    await ann.click('Your turn: Tic-tac-toe');
    await ann.stopsSeeing('Your turn: Tic-tac-toe');
    await ok(bo.call('match.resign', { matchId }));
    await ann.button('Rematch').click();
    await ann.button('Withdraw the offer').waitFor();
    await ann.click(/replay/i);
    await expect.poll(async () => (await ok(bo.call('match.get', { matchId }))).rematchAsked).toEqual([]);
  });

  test('logs in from a turn mail, and only a visible tab says that a turn was seen', async () => {
    const [account, bo] = await Promise.all([register(site.server, 'Ann'), site.server.guest('Bo')]);
    await ok((await site.server.admin()).call('constants.set', { name: 'turnMail.delaySeconds', value: 3600 }));
    const { id: matchId, code } = await ok(bo.call('match.create', { game: 'tic-tac-toe', turnSeconds: 86_400 }));
    await ok(account.call('match.join', { code }));
    const unseenTurn = async () => (await ok(account.call('match.watchMine'))).matches[0].unseenTurn;

    const ann = await site.visitor('Ann', phone);
    await ann.open(`m/${matchId}?seat`);
    await ann.page.getByLabel(/mail/i).fill(account.email);
    await ann.page.getByLabel('Password', { exact: true }).fill(password);
    await ann.button('Log in').click();
    await ann.sees('Waiting for Bo');

    await setHidden(ann, true);
    await ok(bo.call('match.move', { matchId, turn: 0, move: { square: 'sq11' } }));
    await ann.sees('Your turn');
    expect(await audit(ann.page)).toEqual([]);
    expect(await unseenTurn()).toBe(1);
    await setHidden(ann, false);
    await expect.poll(unseenTurn).toBeNull();
  });

  test('is told the limit of a game with no clock, and sees its last minutes count down', async () => {
    await ok((await site.server.admin()).call('constants.set', { name: 'match.idleSeconds', value: 240 }));
    const [ann, bo] = await Promise.all([site.visitor('Ann', phone), site.server.guest('Bo')]);
    const code = await ann.host();
    await ann.sees('With no clock, the game waits 4 minutes for each move, then ends.');
    await ok(bo.call('match.join', { code }));
    await ann.sees('Left idle, this game will soon end.');
    expect(await ann.page.getByRole('timer').textContent()).toMatch(/^[34]:\d\d$/);
  });
});
