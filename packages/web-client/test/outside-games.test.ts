import { describe, expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { outOfView } from './support/screen.ts';
import { phone, useSite } from './support/site.ts';

const games = ['auction', 'story'].map((id) => `${import.meta.dirname}/games/${id}.mjs`);
const turnNeeds = '.plain-moves :is(button, select, input), .status-line, .game-room-controls button';

describe.skipIf(!hasBrowser)('a game that is only its rules', () => {
  const site = useSite({ settings: { games } });

  const guests = (count: number) =>
    Promise.all(Array.from({ length: count }, (_, index) => site.server.guest(`Guest ${index + 1}`)));

  test('gets a form for its options and a board, and a team wins it', async () => {
    const ann = await site.visitor('Ann', phone);
    const { page } = ann;
    await ann.open();
    // One of its options has no default, so this leads to its form.
    await ann.card('auction').getByRole('button', { name: 'Play a friend' }).click();
    await page.getByRole('combobox', { name: 'Players' }).selectOption('4 players');
    await page.getByLabel('What is at stake').fill('money');
    await page.getByLabel('Dice per player').fill('4');
    await page.getByLabel('Pace').selectOption('Rather brisk');
    await page.getByLabel('Wild ones').check();
    await page.getByLabel('Taunts').fill('Ha\n\n Hm ');
    await page.getByLabel('The computer takes over').check();
    await ann.giveName('Start the game');
    await ann.sees('Not for money');
    expect(await page.getByLabel('What is at stake').getAttribute('aria-invalid')).toBe('true');
    expect(await audit(page)).toEqual([]);
    await page.getByLabel('What is at stake').fill('<b>Tea</b>');
    await ann.button('Start the game').press('Enter');

    const code = await ann.code();
    const [second, third, fourth] = await guests(3);
    let match;
    for (const guest of [second, third, fourth]) match = (await guest.call('match.join', { code })).body;
    expect(match.options).toEqual({
      stake: '<b>Tea</b>',
      dicePerPlayer: 4,
      pace: 'brisk',
      wildOnes: true,
      taunts: ['Ha', 'Hm'],
    });
    await ann.sees('<b>Tea</b>');
    await fourth.call('match.resign', { matchId: match.id });
    await ann.seat(3).getByText('Computer plays').waitFor();
    await page.getByRole('combobox', { name: 'Count' }).selectOption('12');
    await page.getByRole('combobox', { name: 'Face' }).selectOption('3');
    await expect.poll(() => outOfView(page, turnNeeds)).toEqual([]);
    expect(await audit(page)).toEqual([]);
    await ann.button('Bid').press('Enter');
    await page.getByRole('log').getByText('Bid: Count: 12, Face: 3').waitFor();

    await second.call('match.move', { matchId: match.id, turn: 1, move: { bid: { count: 13, face: 1 } } });
    await third.call('match.move', { matchId: match.id, turn: 2, move: { call: true } });
    await ann.sees('Your team won!');
    expect(await ann.seat(2).textContent()).toMatch(/Evens.*Winner/);
  });

  test('seats a crowd, takes text and latecomers, and has no winner', { tags: ['long'] }, async () => {
    const ann = await site.visitor('Ann', phone);
    const { page } = ann;
    const code = await ann.host('Tall story');
    const crowd = await guests(9);
    for (const guest of crowd) await guest.call('match.join', { code });
    await ann.sees('90 open seats');
    await page.getByLabel('Free a seat').selectOption('10. Guest 9');
    await ann.button('Remove').click();
    await ann.button('Start with 9 players').click();

    await ann.sees('You may move');
    await page.getByRole('timer', { name: 'Time until the game moves on' }).waitFor();
    await page.getByLabel('Line').fill('Once upon a time');
    await page.keyboard.press('Enter');
    await ann.sees('Once upon a time');
    await expect.poll(() => page.locator('input:focus').inputValue()).toBe('');
    await expect.poll(() => outOfView(page, turnNeeds)).toEqual([]);

    const bo = await site.visitor('Bo');
    await bo.open(page.url());
    await bo.giveName('Go to the table');
    await bo.button('Join this game').click();
    await ann.button('Show all 10').click();
    await ann.seat(10).getByText('Bo').waitFor();
    expect(await audit(page)).toEqual([]);
    await bo.page.getByLabel('Line').fill('The end');
    await bo.button('Send').click();
    await ann.sees('Nobody wins or loses this game.');
    await ann.open('history');
    await ann.sees('Played');
  });
});
