import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeCatalogue } from '@parlour/engine';
import { afterAll, describe, expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';

const folder = mkdtempSync(join(tmpdir(), 'parlour-boards-'));
afterAll(() => rmSync(folder, { recursive: true }));

function boardOf(name: string, source: string) {
  writeFileSync(join(folder, name), source);
  return pathToFileURL(join(folder, name));
}

const manual = readFileSync(join(import.meta.dirname, '../../../docs/boards.md'), 'utf8');
const alone = { version: 1, seats: { min: 1, max: 1 }, view: (state) => state };

const marks = {
  ...alone,
  id: 'marks',
  board: boardOf('marks.js', manual.split('```js\n')[1].split('```')[0]),
  messages: { en: { 'illegal.corner': 'Not that corner.' } },
  setup: () => ({ cells: Array(9).fill(null) }),
  status: ({ cells }) => ({ turn: cells.filter(Boolean).length, waitingFor: [0], scores: [0] }),
  legalMoves: ({ cells }) => cells.flatMap((mark, cell) => (mark ? [] : { cell })),
  play: ({ cells }, _, { cell }) => (cell === 8 ? { illegal: 'corner' } : { state: { cells: cells.with(cell, 'X') } }),
};

const notes = {
  ...alone,
  id: 'notes',
  board: boardOf(
    'notes.js',
    `export default function draw(element, { view, draft, send }) {
      if (view.notes.at(-1) === 'boom') throw new Error('Boom');
      element.innerHTML = '<input aria-label="Note"><button>Send</button><p></p>';
      const [input, button, list] = element.children;
      input.value = draft.get() ?? '';
      input.oninput = () => draft.set(input.value);
      button.onclick = () => input.value.split(' ').forEach((note) => send({ note }));
      list.textContent = view.notes.join();
    }`,
  ),
  setup: () => ({ notes: [] }),
  status: () => ({ turn: 0, waitingFor: [], mayMove: [0], scores: [0] }),
  legalMoves: () => ['tick', 'tock', 'boom'].map((note) => ({ note })),
  play: (state, _, { note }) => ({ state: { notes: [...state.notes, note] } }),
};

describe.skipIf(!hasBrowser)('a board with no framework', () => {
  const site = useSite({ games: makeCatalogue([marks, notes]) });

  test("the manual's board is fetched again after a failure, and is played by keyboard", async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.page.route('**/board.js', (route) => route.abort());
    await ann.open('games/marks');
    await ann.sees(/^The board did not arrive/);
    await ann.page.unrouteAll();
    await ann.button('Try again').click();
    await ann.giveName('Start the game');

    await ann.tabToBoard();
    for (const [key, cell] of [
      ['ArrowRight', 2],
      ['ArrowDown', 5],
    ]) {
      await ann.page.keyboard.press(key);
      await ann.page.locator(':focus[aria-disabled="false"]').press('Enter');
      await ann.button(`${cell}: X`).waitFor();
    }
    await ann.button('9: ?').click();
    await ann.sees('Not that corner.');
    expect(await audit(ann.page)).toEqual([]);
  });

  test('a draft outlasts a reload, free moves all count in order, and the game goes on when the board throws', async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.start('notes', []);
    const note = ann.page.getByLabel('Note', { exact: true });
    await note.fill('tick tick tock');
    await ann.page.reload();
    await note.press('Tab');
    await ann.page.keyboard.press('Enter');
    await ann.sees('tick,tick,tock');

    await note.fill('boom');
    await ann.page.keyboard.press('Tab');
    await ann.page.keyboard.press('Enter');
    await ann.sees(/board has failed/);
    await ann.button(/tock$/i).press('Enter');
    await ann.page.getByRole('listitem').filter({ hasText: 'tock' }).nth(1).waitFor();
    await ann.button('Try again').press('Enter');
    await ann.sees('tick,tick,tock,boom,tock');
    expect(site.takeFaults()).toEqual([expect.stringContaining('Boom')]);
  });
});
