import { beats, type Gesture } from './circle.ts';
import type { GestureView } from './schemas.ts';

/**
 * Counts `throw.<gesture>` and `opening.<gesture>`, and what followed each kind of round: `<won|lost|drew>.<kept|up|down>`,
 * where going up is changing to a gesture that beats one's last.
 */
export function countHabits(
  circle: readonly Gesture[],
  views: readonly GestureView[],
  seat: number,
): Record<string, number> {
  const counts: Record<string, number> = {};
  const count = (key: string): void => {
    counts[key] = (counts[key] ?? 0) + 1;
  };
  let last: { place: number; outcome: string } | null = null;
  for (const { lastRound } of views) {
    const gesture = lastRound?.gestures[seat];
    if (!lastRound || !gesture) continue;
    const place = circle.indexOf(gesture);
    count(`throw.${gesture}`);
    if (last === null) count(`opening.${gesture}`);
    else
      count(
        `${last.outcome}.${place === last.place ? 'kept' : beats(circle.length, place, last.place) ? 'up' : 'down'}`,
      );
    const beatenBy = lastRound.gestures.filter((other) => other && beats(circle.length, circle.indexOf(other), place));
    const lead = (lastRound.points[seat] ?? 0) - beatenBy.length;
    last = { place, outcome: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drew' };
  }
  return counts;
}
