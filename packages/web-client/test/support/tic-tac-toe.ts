import type { Visitor } from './visitor.ts';

/** A place is its row and column, as in 13. */
export function square({ page }: Visitor, place: number, holds = '') {
  const name = new RegExp(`^Row ${Math.floor(place / 10)}, column ${place % 10}: ${holds && `${holds}$`}`);
  return page.getByRole('button', { name });
}

/** Clicks each place in turn, starting with `first`. A click waits until its square may be played. */
export async function playInTurn(first: Visitor, second: Visitor, places: readonly number[]) {
  for (const [turn, place] of places.entries()) await square(turn % 2 === 0 ? first : second, place).click();
}

export const topRowWin = [11, 21, 12, 22, 13];
