import { useEffect, useState } from 'preact/hooks';
import type { GestureView } from '../schemas.ts';

/** Three beats. The style sheet is told this too. */
export const chantMs = 780;

interface Chant {
  readonly chanting: boolean;
  /** The view to draw. During the chant it does not give the round away. */
  readonly shown: GestureView;
  skip(): void;
}

function beforeLastRound(view: GestureView): GestureView {
  return {
    ...view,
    round: view.round - 1,
    scores: view.scores.map((score, seat) => score - (view.lastRound?.points[seat] ?? 0)),
    thrown: view.thrown.map(() => false),
    lastRound: null,
    recentRounds: view.recentRounds.slice(0, -1),
  };
}

/** Holds back a round that ends while the page is open. One that ended earlier, or several at once, show at once. */
export function useChant(view: GestureView, replay: boolean): Chant {
  const { round } = view;
  const [revealed, setRevealed] = useState(round);
  const chanting = round === revealed + 1 && !replay && !matchMedia('(prefers-reduced-motion: reduce)').matches;

  useEffect(() => {
    if (!chanting) return setRevealed(round);
    const timer = setTimeout(() => setRevealed(round), chantMs);
    return () => clearTimeout(timer);
  }, [chanting, round]);

  return { chanting, shown: chanting ? beforeLastRound(view) : view, skip: () => setRevealed(round) };
}
