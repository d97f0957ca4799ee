// How one phase leads to the next.
import { pick, type Random } from 'parlour/game';
import type { Choice, Happening, Phase, Role } from './schemas.ts';
import { isTruce, livingAs, type State, winnerOf } from './state.ts';
import { condemned, countFor, highest, living } from './village.ts';

function enter(state: State, phase: Phase): State {
  return { ...state, phase, turn: state.turn + 1 };
}

function record(state: State, happening: Pick<Happening, 'kind' | 'removed'> & Partial<Happening>): State {
  return {
    ...state,
    alive: state.alive.map((isAlive, seat) => isAlive && seat !== happening.removed),
    history: [...state.history, { round: state.round, picks: [], votes: [], claims: [], ...happening }],
  };
}

function picksBy(role: Role, picks: readonly Choice[], { roles }: State): Choice[] {
  return picks.filter(({ seat }) => roles[seat] === role);
}

/** Chance picks for a role that has not. Otherwise a quiet night would tell that the one who is away is the wolf. */
function missingPick(role: Role, state: State, random: Random): Choice[] {
  const [seat] = livingAs(state, role);
  if (seat === undefined || picksBy(role, state.picks, state).length > 0) return [];
  const others = living(state).filter((other) => state.roles[other] !== role);
  const seen = role === 'seer' ? state.history.flatMap(({ picks }) => picksBy(role, picks, state)) : [];
  const fresh = highest(others, (other) => -countFor(seen, other));
  return [{ seat, target: pick(fresh, random) }];
}

function endNight(state: State, random: Random): State {
  const acting: Role[] = isTruce(state) ? ['seer'] : ['wolf', 'seer', 'doctor'];
  const picks = [...state.picks, ...acting.flatMap((role) => missingPick(role, state, random))];
  const bites = isTruce(state) ? [] : picksBy('wolf', picks, state);
  // The last word settles a tie.
  const prey = highest(bites, ({ target }) => countFor(bites, target)).at(-1)?.target ?? null;
  const isSaved = countFor(picksBy('doctor', picks, state), prey) > 0;
  return { ...record(state, { kind: 'night', removed: isSaved ? null : prey, picks }), picks: [] };
}

function endDay(state: State): State {
  const { votes, claims } = state;
  return { ...record(state, { kind: 'day', removed: condemned(votes), votes, claims }), votes: [], claims: [] };
}

export function nextPhase(state: State, random: Random): State {
  if (state.phase === 'finale') return enter(state, 'over');
  if (winnerOf(state)) return enter({ ...state, picks: [], votes: [], claims: [], ready: [] }, 'finale');
  switch (state.phase) {
    case 'intro':
      return enter(state, 'deal');
    case 'deal':
      return enter(state, 'night');
    case 'night':
      return enter(endNight(state, random), 'dawn');
    case 'dawn':
      return enter(state, 'day');
    case 'day':
      return enter({ ...state, ready: [] }, 'last-call');
    case 'last-call':
      return enter(endDay(state), 'verdict');
    default:
      return enter({ ...state, round: state.round + 1 }, 'night');
  }
}

export function goOnIfAllReady(state: State, random: Random): State {
  const isReady = (seat: number): boolean => state.ready.includes(seat);
  return state.phase === 'day' && living(state).every(isReady) ? nextPhase(state, random) : state;
}

/** A seat that is dead already, or whose game is decided, loses nothing by leaving. */
export function leave(state: State, leaver: number, random: Random): State {
  if (!state.alive[leaver] || winnerOf(state)) return state;
  const stands = ({ seat, target }: { seat: number; target: number | null }): boolean =>
    seat !== leaver && target !== leaver;
  const without = {
    ...record(state, { kind: 'left', removed: leaver }),
    picks: state.picks.filter(stands),
    votes: state.votes.filter(stands),
    ready: state.ready.filter((seat) => seat !== leaver),
  };
  return winnerOf(without) ? nextPhase(without, random) : goOnIfAllReady(without, random);
}
