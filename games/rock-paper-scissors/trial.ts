import type { Viewer } from 'parlour/game';
import { pick, type Random } from 'parlour/game';
import type { Trial } from 'parlour/game/testing';
import { circles, type Gesture, type GestureGameId } from './circle.ts';
import { type GestureState, rockPaperScissors, rockPaperScissorsLizardSpock, shieldLungeCounter } from './rules.ts';

export const trials: Trial[] = [rockPaperScissors, rockPaperScissorsLizardSpock, shieldLungeCounter].map((rules) => ({
  rules,
  options: [{}, { pointsToWin: 1 }, { pointsToWin: 8 }],
  candidateMoves: () => Object.values(circles).flatMap((circle) => circle.map((gesture) => ({ gesture }))),
  secrets: {
    disguise(state: GestureState, viewer: Viewer, random: Random): GestureState {
      const circle: readonly Gesture[] = circles[rules.id as GestureGameId];
      return {
        ...state,
        pending: state.pending.map((own, seat) => (own === null || seat === viewer ? own : pick(circle, random))),
      };
    },
  },
}));
