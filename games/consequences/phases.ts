// How one phase leads to the next.
import { type Random, shuffle } from 'parlour/game';
import type { Task } from './schemas.ts';
import { chainsOf, lastPageOf, type State } from './state.ts';

/** From this many seats a chain has at most five pages, or the show would drag. */
const crowd = 12;

/** In each round every seat gets one chain, and no chain comes to a seat twice. */
export function planRoute(seats: number, mostPages: number, random: Random): number[][] {
  const places = [...Array(seats).keys()];
  const circle = shuffle(places, random);
  // Uneven jumps round the circle, so that a seat does not always follow the same one.
  const offsets = shuffle(places, random).slice(0, seats >= crowd ? Math.min(mostPages, 5) : mostPages);
  return offsets.map((offset) => [...circle.slice(offset), ...circle.slice(0, offset)]);
}

/** It depends on the chain and not on the round, since a chain may have skipped a seat. */
function taskFor(state: State, chain: number): Task {
  const last = lastPageOf(state, chain);
  if (!last) return 'write';
  return last.task === 'draw' ? 'describe' : 'draw';
}

function openRound(state: State, round: number): State {
  const holders = state.route[round];
  if (!holders) return openChain({ ...state, desks: [] }, 0);
  const desks = holders
    .map((seat, chain) => ({ seat, chain, task: taskFor(state, chain), content: null, isDone: false, moves: 0 }))
    .filter(({ seat }) => !state.left.includes(seat));
  return { ...state, phase: 'working', round, desks };
}

/** Whatever is on a desk becomes a page, handed in or not. */
function closeRound(state: State, turn: number, random: Random): State {
  const { desks, round, review } = state;
  const made = desks.flatMap(({ seat, chain, task, content }) => (content ? { seat, chain, task, content } : []));
  const pages = shuffle(made, random).map((page, place) => ({
    ...page,
    id: `r${round + 1}p${place}`,
    turn,
    hearts: [],
  }));
  const closed = { ...state, pages: [...state.pages, ...pages] };
  return review && pages.length > 0 ? { ...closed, phase: 'review' } : openRound(closed, round + 1);
}

function openChain(state: State, showing: number): State {
  return { ...state, phase: showing < chainsOf(state).length ? 'showing' : 'album', showing, shown: 1 };
}

function turnPage(state: State): State {
  const isLast = state.shown === chainsOf(state)[state.showing]?.length;
  return isLast ? { ...state, phase: 'recap' } : { ...state, shown: state.shown + 1 };
}

export function nextPhase(before: State, random: Random): State {
  const state = { ...before, turn: before.turn + 1 };
  switch (state.phase) {
    case 'intro':
      return openRound(state, 0);
    case 'working':
      return closeRound(state, before.turn, random);
    case 'review':
      return openRound(state, state.round + 1);
    case 'showing':
      return turnPage(state);
    case 'recap':
      return openChain(state, state.showing + 1);
    default:
      return { ...state, phase: 'over' };
  }
}
