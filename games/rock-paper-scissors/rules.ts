import type { Played, Rules, Status, Table, Viewer } from 'parlour/game';
import { makeBot } from './bot.ts';
import { beats, circles, type Gesture, type GestureGameId, throwsOf } from './circle.ts';
import { countHabits } from './habits.ts';
import { type GestureMove, type GestureOptions, type GestureView, makeSchemas, type Round } from './schemas.ts';

export interface GestureState {
  readonly round: number;
  readonly pointsToWin: number;
  readonly scores: readonly number[];
  /** This round's throws so far, by seat. Secret. */
  readonly pending: readonly (Gesture | null)[];
  readonly playing: readonly number[];
  readonly recentRounds: readonly Round[];
}

type GestureRules = Rules<GestureState, GestureMove, GestureView, GestureOptions>;

const maxRounds = 1000;
const roundsShown = 6;

function yetToThrow({ playing, pending }: GestureState): number[] {
  return playing.filter((seat) => pending[seat] === null);
}

function isOver({ round, pointsToWin, scores, playing }: GestureState): boolean {
  const [best = 0, second = 0] = playing.map((seat) => scores[seat] ?? 0).sort((a, b) => b - a);
  return round >= maxRounds || (best >= pointsToWin && best > second);
}

function resolveIfAllIn(circle: readonly Gesture[], state: GestureState): GestureState {
  if (yetToThrow(state).length > 0) return state;
  const places = state.pending.map((gesture) => (gesture === null ? null : circle.indexOf(gesture)));
  const points = places.map(
    (own) => places.filter((other) => own !== null && other !== null && beats(circle.length, own, other)).length,
  );
  return {
    ...state,
    round: state.round + 1,
    scores: state.scores.map((score, seat) => score + (points[seat] ?? 0)),
    pending: state.pending.map(() => null),
    recentRounds: [...state.recentRounds, { gestures: state.pending, points }].slice(-roundsShown),
  };
}

function makeRules(id: GestureGameId): GestureRules {
  const circle: readonly Gesture[] = circles[id];
  return {
    id,
    version: 1,
    seats: { min: 2, max: 8 },
    schemas: makeSchemas(circle),
    bot: makeBot(circle),
    habits: (views, seat) => countHabits(circle, views, seat),

    setup({ seats, options: { pointsToWin } }: Table<GestureOptions, never>): GestureState {
      const playing = [...Array(seats).keys()];
      return {
        round: 0,
        pointsToWin,
        scores: playing.map(() => 0),
        pending: playing.map(() => null),
        playing,
        recentRounds: [],
      };
    },

    status(state: GestureState): Status {
      return { turn: state.round, waitingFor: isOver(state) ? [] : yetToThrow(state), scores: state.scores };
    },

    play(state: GestureState, seat: number, { gesture }: GestureMove): Played<GestureState> {
      return { state: resolveIfAllIn(circle, { ...state, pending: state.pending.with(seat, gesture) }) };
    },

    drop(state: GestureState, seats: readonly number[]): GestureState {
      return resolveIfAllIn(circle, {
        ...state,
        playing: state.playing.filter((seat) => !seats.includes(seat)),
        pending: state.pending.map((gesture, seat) => (seats.includes(seat) ? null : gesture)),
      });
    },

    view({ round, pointsToWin, scores, pending, playing, recentRounds }: GestureState, viewer: Viewer): GestureView {
      return {
        round,
        pointsToWin,
        scores,
        thrown: pending.map((gesture) => gesture !== null),
        ownThrow: viewer === null ? null : (pending[viewer] ?? null),
        dropped: [...scores.keys()].filter((seat) => !playing.includes(seat)),
        lastRound: recentRounds.at(-1) ?? null,
        recentRounds,
      };
    },

    legalMoves(): GestureMove[] {
      return throwsOf(circle);
    },
  };
}

export const rockPaperScissors: GestureRules = makeRules('rock-paper-scissors');
export const rockPaperScissorsLizardSpock: GestureRules = makeRules('rock-paper-scissors-lizard-spock');
export const shieldLungeCounter: GestureRules = makeRules('shield-lunge-counter');
