import type { MemoryMove, MemoryView } from '../../../../../games/index.ts';

export type CardState = 'blank' | 'down' | 'waiting' | 'up' | 'missed' | 'matched';

/** What the view says of a card. Whether a missed pair is still on show is the page's business. */
export function stateOf({ cards, faceUp }: MemoryView, index: number): CardState {
  const card = cards[index];
  if (typeof card !== 'number') return card ?? 'down';
  if (!faceUp.includes(index)) return 'matched';
  return faceUp.length === 1 ? 'up' : 'missed';
}

export function canFlip(state: CardState): boolean {
  return state === 'down' || state === 'waiting' || state === 'missed';
}

export function legalMoves(view: MemoryView): MemoryMove[] {
  if (view.cleared) return [{ next: true }];
  return [...view.cards.keys()].filter((index) => canFlip(stateOf(view, index))).map((flip) => ({ flip }));
}

/** Where a place lies on the sheet. It is in percentages, so that zooming need not touch the cards. */
export function boxOf(index: number, size: number): Record<string, string> {
  const share = (places: number): string => `${(100 * places) / size}%`;
  return { left: share(index % size), top: share(Math.floor(index / size)), width: share(1), height: share(1) };
}
