import { makeCatalogue } from '@parlour/engine';
import memory from '../../../../games/memory/index.ts';
import type { MemoryState } from '../../../../games/memory/rules.ts';
import type { Visitor } from './visitor.ts';

/** A catalogue in which a run starts at `level`, as though the ones before had been cleared. */
export function startingAt(level: number) {
  const setup: typeof memory.setup = (table, moment) => {
    const first = memory.setup(table, moment);
    const cleared = { ...first, level: level - 1, turn: -1, stats: { ...first.stats, clearedAt: moment.at } };
    return (memory.play(cleared, 0, { next: true }, moment) as { state: MemoryState }).state;
  };
  return makeCatalogue([{ ...memory, setup }]);
}

/** Starts a run from the game's own page. Difficulty 1 shows a missed pair for longest. */
export async function startRun(player: Visitor, difficulty = 1) {
  await player.open('games/memory');
  await player.page.getByRole('slider', { name: 'Difficulty' }).fill(String(difficulty));
  const name = player.page.getByLabel('Your name');
  if (await name.isVisible()) await name.fill(player.name);
  await player.button('Start the game').click();
  await card(player, 0).waitFor();
}

/** `shows` is a pattern for what follows the card's place in its name. */
export function card({ page }: Visitor, index: number, shows = '.*') {
  return page.locator(`[data-cell="${index}"]`).and(page.getByLabel(new RegExp(`: (${shows})$`)));
}

export function facesOnShow({ page }: Visitor) {
  return page.locator('.memory-card .memory-face:visible').count();
}

export function figure({ page }: Visitor, label: string) {
  return page.locator(`dt:text-is("${label}") + dd`).textContent();
}

export async function placesFaceDown({ page }: Visitor) {
  const cards = page.getByRole('button', { name: /face down$/ });
  return cards.evaluateAll((all) => all.map((each) => Number(each.getAttribute('data-cell'))));
}

export type Hand = (player: Visitor, index: number) => Promise<void>;

const byPointer: Hand = (player, index) => card(player, index).click();

/** Walks there from whichever card has the focus. */
export function byKeyboard(size: number): Hand {
  return async ({ page }, index) => {
    const from = Number(await page.locator('.memory-card:focus').getAttribute('data-cell'));
    const rows = Math.floor(index / size) - Math.floor(from / size);
    const columns = (index % size) - (from % size);
    for (let step = 0; step < Math.abs(rows); step++) await page.keyboard.press(rows > 0 ? 'ArrowDown' : 'ArrowUp');
    for (let step = 0; step < Math.abs(columns); step++)
      await page.keyboard.press(columns > 0 ? 'ArrowRight' : 'ArrowLeft');
    await page.keyboard.press(index % 2 === 0 ? 'Enter' : 'Space');
  };
}

/** Turns a card, and gives its face's name once the server has shown it. */
export async function turn(player: Visitor, index: number, as: 'first' | 'second', hand = byPointer) {
  await hand(player, index);
  const shown = card(player, index, as === 'first' ? '[^,]* on \\w+' : '.*, (matched|no match)');
  return ((await shown.getAttribute('aria-label')) ?? '').replace(/^.*: |, .*$/g, '');
}

/** Plays with perfect memory, knowing only what the page has shown. Gives the turns and misses that it took. */
export async function clearLevel(player: Visitor, hand = byPointer) {
  const unseen = await placesFaceDown(player);
  const pairs = unseen.length / 2;
  const seen = new Map<string, number>();
  let misses = 0;
  while (unseen.length > 0) {
    const first = unseen.shift() as number;
    const face = await turn(player, first, 'first', hand);
    const second = seen.get(face) ?? (unseen.shift() as number);
    const other = await turn(player, second, 'second', hand);
    if (other === face) continue;
    misses++;
    const twin = seen.get(other);
    seen.set(face, first).set(other, second);
    if (twin === undefined) continue;
    await turn(player, twin, 'first', hand);
    await turn(player, second, 'second', hand);
  }
  return { turns: pairs + misses, misses };
}

/** Turns new pairs until one misses, and gives its places. */
export async function miss(player: Visitor) {
  for (;;) {
    const [first, second] = (await placesFaceDown(player)) as [number, number];
    if ((await turn(player, first, 'first')) !== (await turn(player, second, 'second')))
      return [first, second] as const;
  }
}
