/** @module-tag long */
import { beforeAll, describe, expect, test } from 'vitest';
import { password, register, type TestAccount } from '../../server/test/support/accounts.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import { playInTurn, topRowWin } from './support/tic-tac-toe.ts';
import type { Visitor } from './support/visitor.ts';

const place = ({ page }: Visitor, name: string | RegExp) => page.getByRole('row', { name }).waitFor();

describe.skipIf(!hasBrowser)('climbing a ladder', () => {
  const site = useSite();

  async function registered(name: string) {
    const visitor = await site.visitor(name, phone);
    await visitor.open('register');
    await visitor.page.getByLabel('E-mail address').fill(`${name}@example.com`);
    await visitor.page.getByLabel('Password').fill(password);
    await visitor.giveName('Register');
    await visitor.click('Back to the games');
    return visitor;
  }

  async function loggedIn({ email }: { email: string }, options = {}) {
    const visitor = await site.visitor(email, options);
    await visitor.page.request.post(`${site.server.url}/api/v1/external/account.login`, {
      data: { email, password },
      headers: { origin: site.server.url },
    });
    return visitor;
  }

  test('two people register, meet by quick match, finish a rated game and see the ladder change', {
    timeout: 180_000,
  }, async () => {
    const pair = await Promise.all([registered('Ann'), registered('Bo')]);
    await pair[0].click('Leaderboards');
    await pair[0].sees(/^Nobody is here yet/);
    await pair[0].click('Quick match');
    await pair[1].click('Quick match');
    await pair[1].seat(0).getByText('Provisional rating 1500.').waitFor();

    const annStarts = (await pair[1].seat(0).textContent())?.includes('Ann');
    const [winner, loser] = annStarts ? pair : [pair[1], pair[0]];
    await playInTurn(winner, loser, topRowWin);
    await winner.seat(0).getByText('Provisional rating 1662. Up 162.').waitFor();
    await loser.seat(1).getByText('1338? −162').waitFor();
    expect(await audit(winner.page)).toEqual([]);

    await loser.open('leaderboards');
    await loser.sees('You are 2nd.');
    await place(loser, `1 ${winner.name} Provisional rating 1662.`);
    await loser.click('This week');
    await place(loser, `2 ${loser.name} (you) Provisional rating 1338.`);
    expect(loser.page.url()).toBe(`${site.server.url}/leaderboards/tic-tac-toe/week`);
    expect(await audit(loser.page)).toEqual([]);

    await winner.seat(1).getByRole('link', { name: loser.name }).click();
    await winner.sees(/^1 rated game\./);
    await winner.click(/Lost$/);
    await winner.seat(0).getByText('Provisional rating 1500.').waitFor();
    await winner.button('Last move').click();
    await winner.seat(0).getByText('1662? +162').waitFor();
  });

  test('an account can open a rated table of two, but not one of three', async () => {
    const cy = await loggedIn(await register(site.server, 'Cy'), phone);
    await cy.open('games/rock-paper-scissors');
    await cy.page.getByLabel('Rated game').check();
    expect(await audit(cy.page)).toEqual([]);
    await cy.page.getByRole('combobox', { name: 'Players' }).selectOption('3 players');
    await cy.stopsSeeing('Rated game');
    await cy.page.getByRole('combobox', { name: 'Players' }).selectOption('2 players');
    await cy.button('Start the game').click();
    await cy.sees('Rock-paper-scissors · Rated');
    expect(await cy.page.getByRole('radio').count()).toBe(0);
  });

  test('memory has high scores for each difficulty, each at its own address', async () => {
    const di = await site.server.guest('Di');
    let match = await ok(di.call('match.create', { game: 'memory', options: { difficulty: 7 } }));
    // Of four cards, the first matches one of the other three.
    for (const card of [0, 1, 0, 2, 0, 3]) {
      if (match.view.score > 0) break;
      match = await ok(di.call('match.move', { matchId: match.id, turn: match.turn, move: { flip: card } }));
    }
    const { result } = await ok(di.call('match.resign', { matchId: match.id }));

    const eve = await site.visitor('Eve', phone);
    await eve.open('leaderboards');
    await eve.click('Memory');
    await eve.sees(/^Nobody is here yet\. To take a place, end a run/);
    await eve.click('7');
    await eve.page.reload();
    await place(eve, `1 Di guest ${result.scores[0]}`);
    expect(await audit(eve.page)).toEqual([]);
    await eve.open('leaderboards/memory/11');
    await eve.sees('Nothing in this room');
  });

  describe('a profile', () => {
    const game = 'rock-paper-scissors';
    let rocky: TestAccount;
    let rival: TestAccount;

    beforeAll(async () => {
      [rocky, rival] = [await register(site.server, 'Rocky'), await register(site.server, 'W'.repeat(24))];
      for (const answer of ['scissors', 'paper', 'scissors']) {
        const { id: matchId, code } = await ok(
          rocky.call('match.create', { game, options: { pointsToWin: 5 }, rated: true }),
        );
        let { turn } = await ok(rival.call('match.join', { code }));
        for (let round = 0; round < 5; round++) {
          await ok(rocky.call('match.move', { matchId, turn, move: { gesture: 'rock' } }));
          ({ turn } = await ok(rival.call('match.move', { matchId, turn, move: { gesture: answer } })));
        }
      }
    });

    test('counts results, charts the rating, and tells its owner their habits', async () => {
      const owner = await loggedIn(rocky, phone);
      await owner.open();
      await owner.page.getByText(/^Playing as/).click();
      await owner.click('My profile');
      await owner.page.getByRole('img', { name: /^Rating over the last 3 games: from 1500 to \d+\./ }).waitFor();
      await owner.sees('Overall, you throw Rock 100% of the time. Chance would give 33%.');
      expect(await owner.page.getByRole('definition').allTextContents()).toEqual(['2', '0', '1']);
      expect(await audit(owner.page)).toEqual([]);
    });

    test('shows no habits to others, and fits a phone in French, as does the ladder', async () => {
      const stranger = await loggedIn(rival, { ...phone, locale: 'fr-FR' });
      await stranger.open(`players/${rocky.player.id}`);
      await stranger.sees('Victoires');
      expect(await stranger.page.getByText('Vos habitudes').count()).toBe(0);
      await stranger.click('Voir le classement');
      await stranger.sees('Vous êtes à la 2e place.');
      expect(await audit(stranger.page)).toEqual([]);
      await stranger.click(rival.player.name);
      await stranger.page.getByText('Tous les chiffres').click();
      expect(await audit(stranger.page)).toEqual([]);
    });
  });
});
