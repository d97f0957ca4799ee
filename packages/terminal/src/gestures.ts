import { isGame, type Match, type Move } from '@parlour/protocol/client';
import type { Board } from './board.ts';
import type { Paint } from './terminal.ts';
import { capitalised, namesAt, plain } from './text.ts';

type GestureMove = Move<'rock-paper-scissors'>;

function draw(match: Match, paint: Paint): string {
  if (!isGame(match, 'rock-paper-scissors', 'rock-paper-scissors-lizard-spock', 'shield-lunge-counter')) return '';
  if (!match.view) return '';
  const { round, pointsToWin, scores, lastRound } = match.view;
  if (!lastRound) return `\nEach opponent beaten is a point. The first to ${pointsToWin} wins.\n`;

  // Names come last, since their width on a screen cannot be known.
  const rows = scores.map((score, seat) => {
    const points = lastRound.points[seat];
    const thrown = `${plain(lastRound.gestures[seat] ?? 'out').padEnd(9)}${(points ? `+${points}` : '').padEnd(4)}`;
    return `  ${points ? paint('bold', thrown) : thrown}${score} of ${pointsToWin}  ${capitalised(namesAt(match, [seat]))}`;
  });
  return `\nRound ${round}\n${rows.join('\n')}\n`;
}

export function gestureBoard(title: string, gestures: readonly GestureMove['gesture'][]): Board {
  return {
    title,
    hint: gestures.map((gesture, index) => `${index + 1} ${gesture}`).join(', '),
    draw,
    /** By number, or by as much of its name as is no other's. */
    parseMove(line: string): GestureMove | null {
      const [gesture, other] = gestures.filter((name, index) => name.startsWith(line) || line === String(index + 1));
      return gesture && !other ? { gesture } : null;
    },
  };
}
