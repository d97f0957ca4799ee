import type { Viewer } from 'parlour/game';
import { type Random, shuffle } from 'parlour/game';
import type { Trial } from 'parlour/game/testing';
import { type MemoryState, memory } from './rules.ts';
import type { MemoryView } from './schemas.ts';

export const trials: Trial[] = [
  {
    rules: memory,
    options: [{}, { difficulty: 1 }, { difficulty: 10 }],
    endless: 80,
    candidateMoves: ({ cards }: MemoryView) => [
      { next: true },
      ...[...cards.keys(), cards.length].map((flip) => ({ flip })),
    ],
    secrets: {
      disguise(state: MemoryState, _: Viewer, random: Random): MemoryState {
        const isHidden = (index: number): boolean => state.settled[index] === null && !state.faceUp.includes(index);
        const hidden = shuffle(
          state.deck.filter((_card, index) => isHidden(index)),
          random,
        );
        return { ...state, deck: state.deck.map((card, index) => (isHidden(index) ? (hidden.pop() ?? card) : card)) };
      },
    },
  },
];
