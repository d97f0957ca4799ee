import { type Random, shuffle, type Testing, type Viewer } from 'parlour/game';
import type { MemoryState } from './rules.ts';
import type { MemoryMove, MemoryView } from './schemas.ts';

export const testing: Testing<MemoryState, MemoryMove, MemoryView> = {
  options: [{}, { difficulty: 1 }, { difficulty: 10 }],
  endless: true,
  moves: ({ cards }) => [{ next: true }, ...[...cards.keys(), cards.length].map((flip) => ({ flip }))],

  disguise(state: MemoryState, _viewer: Viewer, random: Random): MemoryState {
    const isHidden = (index: number): boolean => state.settled[index] === null && !state.faceUp.includes(index);
    const hidden = shuffle(
      state.deck.filter((_card, index) => isHidden(index)),
      random,
    );
    return { ...state, deck: state.deck.map((card, index) => (isHidden(index) ? (hidden.pop() ?? card) : card)) };
  },
};
