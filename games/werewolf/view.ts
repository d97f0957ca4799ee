import type { Viewer } from 'parlour/game';
import type { Choice, WerewolfView } from './schemas.ts';
import { isEnding, isTruce, type State, winnerOf } from './state.ts';
import { choiceOf } from './village.ts';

function show(state: State, viewer: Viewer, isOpen: boolean): WerewolfView {
  const { phase, round, roles, alive, votes, claims, ready, history } = state;
  const role = viewer === null ? null : (roles[viewer] ?? null);
  const wolves = [...roles.keys()].filter((seat) => roles[seat] === 'wolf');
  const pack = role === 'wolf' ? wolves : [];
  const known = (picks: readonly Choice[]): Choice[] =>
    picks.filter(({ seat }) => isOpen || seat === viewer || pack.includes(seat));
  const seen = role === 'seer' ? history.flatMap(({ picks }) => choiceOf(picks, viewer)?.target ?? []) : [];
  return {
    phase,
    round,
    alive,
    role,
    roles: roles.map((each, seat) => (isOpen || !alive[seat] ? each : null)),
    wolves: wolves.length,
    truce: isTruce(state),
    pack,
    visions: seen.map((seat) => ({ seat, isWolf: wolves.includes(seat) })),
    picks: known(state.picks),
    votes,
    claims,
    ready,
    history: history.map((happening) => ({ ...happening, picks: known(happening.picks) })),
    winner: isEnding(state) ? winnerOf(state) : null,
  };
}

/** The dead learn no more than the living, since they sit in the same room. */
export function view(state: State, viewer: Viewer): WerewolfView {
  return show(state, viewer, isEnding(state));
}

export function replayView(state: State): WerewolfView {
  return show(state, null, true);
}
