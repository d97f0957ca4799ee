import { pick, type Random, type Testing, type Viewer } from 'parlour/game';
import { circles, type Gesture, type GestureGameId } from './circle.ts';
import type { GestureState } from './rules.ts';
import type { GestureMove, GestureView } from './schemas.ts';

export function testingOf(id: string): Testing<GestureState, GestureMove, GestureView> {
  const circle: readonly Gesture[] = circles[id as GestureGameId];
  return {
    options: [{}, { pointsToWin: 1 }, { pointsToWin: 8 }],
    moves: () => Object.values(circles).flatMap((gestures) => gestures.map((gesture) => ({ gesture }))),

    disguise(state: GestureState, viewer: Viewer, random: Random): GestureState {
      const pending = state.pending.map((own, seat) => (own === null || seat === viewer ? own : pick(circle, random)));
      return { ...state, pending };
    },
  };
}
