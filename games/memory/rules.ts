import type { Moment, Played, Rules, Status, Table } from 'parlour/game';
import { firstCard, legalMoves } from './choices.ts';
import { type Card, deal, pairsOf, perfectTurns, sideOf } from './deck.ts';
import { type MemoryMove, type MemoryOptions, type MemoryView, schemas } from './schemas.ts';
import { addPoints, costOfMiss, missShownMs, pointsForMatch, type Stakes, type Tuned, tunables } from './scoring.ts';

/** What carries over from one level to the next. */
interface Run extends Stakes {
  readonly turn: number;
  readonly score: number;
  readonly streak: number;
}

export interface MemoryState extends Run, Pick<MemoryView, 'faceUp' | 'hideAt' | 'last' | 'stats'> {
  /** Secret. */
  readonly deck: readonly Card[];
  /** What stays shown: the blank, and the matched cards. */
  readonly settled: readonly (Card | null)[];
  /** The time of the last match, or of the level's start. */
  readonly pacedFrom: number;
}

function startLevel(run: Run, { at, random }: Moment): MemoryState {
  const deck = deal(run.level, random);
  const pairs = pairsOf(run.level);
  return {
    ...run,
    deck,
    settled: deck.map((card) => (card === 'blank' ? card : null)),
    faceUp: [],
    hideAt: null,
    last: null,
    pacedFrom: at,
    stats: {
      pairs,
      found: 0,
      turns: 0,
      misses: 0,
      bestStreak: 0,
      startedAt: at,
      clearedAt: null,
      perfectTurns: perfectTurns(pairs),
    },
  };
}

function scored(state: MemoryState, index: number, points: number): MemoryState {
  return { ...state, score: addPoints(state.score, points), last: { points, index, turn: state.turn } };
}

function miss(state: MemoryState, first: number, second: number, at: number): MemoryState {
  const { stats } = state;
  return {
    ...scored(state, second, -costOfMiss(state)),
    streak: 0,
    faceUp: [first, second],
    hideAt: at + missShownMs(state),
    stats: { ...stats, turns: stats.turns + 1, misses: stats.misses + 1 },
  };
}

function match(state: MemoryState, first: number, second: number, at: number): MemoryState {
  const { stats } = state;
  const face = state.deck[first] ?? null;
  const streak = state.streak + 1;
  const found = stats.found + 1;
  return {
    ...scored(state, second, pointsForMatch(state, at - state.pacedFrom, streak)),
    streak,
    settled: state.settled.with(first, face).with(second, face),
    faceUp: [],
    pacedFrom: at,
    stats: {
      ...stats,
      found,
      turns: stats.turns + 1,
      bestStreak: Math.max(stats.bestStreak, streak),
      clearedAt: found === stats.pairs ? at : null,
    },
  };
}

function flip(state: MemoryState, index: number, at: number): Played<MemoryState> {
  const first = firstCard(state);
  const shown = state.settled[index];
  if (shown === undefined) return { illegal: 'no_such_card' };
  if (shown !== null) return { illegal: shown === 'blank' ? 'blank_card' : 'card_matched' };
  if (index === first) return { illegal: 'card_face_up' };
  if (first === undefined) return { state: { ...state, faceUp: [index], hideAt: null } };
  return { state: (state.deck[first] === state.deck[index] ? match : miss)(state, first, index, at) };
}

export const memory: Rules<MemoryState, MemoryMove, MemoryView, MemoryOptions, Tuned> = {
  id: 'memory',
  version: 1,
  seats: { min: 1, max: 1 },
  schemas,
  tunables,

  setup({ options: { difficulty }, tuning }: Table<MemoryOptions, Tuned>, moment: Moment): MemoryState {
    return startLevel({ level: 1, difficulty, tuning, turn: 0, score: 0, streak: 0 }, moment);
  },

  status({ turn, score }: MemoryState): Status {
    return { turn, waitingFor: [0], scores: [score] };
  },

  play(before: MemoryState, _seat: number, move: MemoryMove, moment: Moment): Played<MemoryState> {
    const state = { ...before, turn: before.turn + 1 };
    if ('flip' in move) return flip(state, move.flip, moment.at);
    if (state.stats.clearedAt === null) return { illegal: 'level_not_cleared' };
    return { state: startLevel({ ...state, level: state.level + 1 }, moment) };
  },

  view({ level, difficulty, score, deck, settled, faceUp, hideAt, last, streak, stats }: MemoryState): MemoryView {
    const cards = [...settled];
    for (const index of faceUp) cards[index] = deck[index] ?? null;
    const cleared = stats.clearedAt !== null;
    return { level, size: sideOf(level), difficulty, score, cleared, cards, faceUp, hideAt, last, streak, stats };
  },

  legalMoves,
};
