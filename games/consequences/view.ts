import type { Viewer } from 'parlour/game';
import type { Chain, ConsequencesView } from './schemas.ts';
import { chainsOf, isShowing, lastPageOf, type Page, pagesOnShow, type State, seatsInPlay } from './state.ts';

function toChain(pages: readonly Page[]): Chain {
  return pages.map(({ id, seat, task, content, hearts }) => ({ id, seat, task, content, hearts }));
}

function deskOf(state: State, viewer: Viewer): ConsequencesView['desk'] {
  const desk = state.desks.find(({ seat }) => seat === viewer);
  if (!desk || state.phase !== 'working' || state.left.includes(desk.seat)) return null;
  return { task: desk.task, before: lastPageOf(state, desk.chain)?.content ?? null, own: desk.content };
}

function showOf(state: State): ConsequencesView['show'] {
  if (!isShowing(state)) return null;
  const chains = chainsOf(state);
  const length = chains[state.showing]?.length ?? 0;
  return { number: state.showing + 1, chains: chains.length, length, pages: toChain(pagesOnShow(state)) };
}

export function view(state: State, viewer: Viewer): ConsequencesView {
  const phase = state.phase === 'over' ? 'album' : state.phase;
  return {
    phase,
    round: state.round + 1,
    rounds: state.route.length,
    tasks: [...new Set(state.desks.map(({ task }) => task))].sort(),
    playing: seatsInPlay(state),
    graceSeconds: state.tuning.graceSeconds,
    desk: deskOf(state, viewer),
    show: showOf(state),
    album: phase === 'album' ? chainsOf(state).map(toChain) : [],
  };
}

/** Shows the chains as they grow. */
export function replayView(state: State): ConsequencesView {
  return { ...view(state, null), album: isShowing(state) ? [] : chainsOf(state).map(toChain) };
}
