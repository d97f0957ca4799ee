import type { Rules } from 'parlour/game';
import { z } from 'zod';
import { type Gesture, maxPointsToWin } from './circle.ts';

export interface GestureOptions {
  readonly pointsToWin: number;
}

export interface GestureMove {
  readonly gesture: Gesture;
}

export interface Round {
  readonly gestures: readonly (Gesture | null)[];
  readonly points: readonly number[];
}

export interface GestureView {
  readonly round: number;
  readonly pointsToWin: number;
  readonly scores: readonly number[];
  readonly thrown: readonly boolean[];
  readonly ownThrow: Gesture | null;
  readonly dropped: readonly number[];
  readonly lastRound: Round | null;
  readonly recentRounds: readonly Round[];
}

export function makeSchemas(
  circle: readonly Gesture[],
): Rules<unknown, GestureMove, GestureView, GestureOptions>['schemas'] {
  const gesture = z.enum(circle);
  const round = z.object({
    gestures: z.array(gesture.nullable()).describe('By seat; null for a seat that was dropped'),
    points: z.array(z.int()).describe('By seat: one for each opponent beaten'),
  });
  return {
    options: z.strictObject({ pointsToWin: z.int().min(1).max(maxPointsToWin).default(3) }),
    move: z.strictObject({ gesture }),
    view: z.object({
      round: z.int().describe('How many rounds have been played'),
      pointsToWin: z.int(),
      scores: z.array(z.int()),
      thrown: z.array(z.boolean()).describe('By seat: whether it has thrown in this round'),
      ownThrow: gesture.nullable().describe("The viewer's own throw in this round"),
      dropped: z.array(z.int()).describe('The seats that have resigned or run out of time'),
      lastRound: round.nullable(),
      recentRounds: z.array(round).describe('The last few, oldest first'),
    }),
  };
}
