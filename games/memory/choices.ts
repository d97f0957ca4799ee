// What a player may choose. The board uses this too, so it imports no schema.

export const difficulties = { min: 1, max: 10, usual: 5 } as const;

interface Cards {
  readonly cleared: boolean;
  readonly cards: readonly unknown[];
  readonly faceUp: readonly number[];
}

export function firstCard({ faceUp }: Pick<Cards, 'faceUp'>): number | undefined {
  return faceUp.length === 1 ? faceUp[0] : undefined;
}

export function legalMoves(view: Cards): ({ flip: number } | { next: true })[] {
  if (view.cleared) return [{ next: true }];
  const missed = firstCard(view) === undefined ? view.faceUp : [];
  return view.cards.flatMap((card, index) => (card === null || missed.includes(index) ? { flip: index } : []));
}
