import type { Screen, TextBoard } from 'parlour/game';
import type { Gesture } from './circle.ts';
import type { GestureMove, GestureView } from './schemas.ts';

function draw({ round, pointsToWin, scores, lastRound }: GestureView, { names, paint }: Screen): string {
  if (!lastRound) return `Each opponent beaten is a point. The first to ${pointsToWin} wins.`;

  // Names come last, since their width on a screen cannot be known.
  const rows = scores.map((score, seat) => {
    const points = lastRound.points[seat];
    const thrown = `${(lastRound.gestures[seat] ?? 'out').padEnd(9)}${(points ? `+${points}` : '').padEnd(4)}`;
    return `  ${points ? paint('bold', thrown) : thrown}${score} of ${pointsToWin}  ${names[seat]}`;
  });
  return `Round ${round}\n${rows.join('\n')}`;
}

export function textBoardOf(gestures: readonly Gesture[]): TextBoard<GestureMove, GestureView> {
  return {
    hint: gestures.map((gesture, index) => `${index + 1} ${gesture}`).join(', '),
    draw,
    /** By number, or by as much of its name as is no other's. */
    parse(line: string): GestureMove | null {
      const typed = line.toLowerCase();
      const [gesture, other] = gestures.filter((name, index) => name.startsWith(typed) || typed === String(index + 1));
      return gesture && !other ? { gesture } : null;
    },
  };
}
