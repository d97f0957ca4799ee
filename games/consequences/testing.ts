import { pick, type Random, shuffle, type Testing, type Viewer } from 'parlour/game';
import { colours, side, widths } from './drawing.ts';
import type { ConsequencesMove, ConsequencesView, Content } from './schemas.ts';
import { lastPageOf, pagesShown, type State } from './state.ts';

const sentences = ['A snail late for a wedding', 'The moon takes a bath', 'Two owls share one bicycle'];

function scribble(random: Random): Content {
  const points = Array.from({ length: 6 }, () => random(side));
  return { drawing: [[random(colours.length), random(widths.length), ...points]] };
}

export const testing: Testing<State, ConsequencesMove, ConsequencesView> = {
  options: [{}, { pages: 3, review: true, timePercent: 150 }],

  moves({ desk, show }: ConsequencesView, _seat: number, random: Random): ConsequencesMove[] {
    if (show) return [{ heart: pick(show.pages, random).id }];
    const text = pick(sentences, random);
    const page = desk?.task === 'draw' ? scribble(random) : { text };
    return [page, { text }, { ...page, draft: true }, { text: ' ', draft: true }];
  },

  /** Changes the route, and the author and content of every page that has not been shown. */
  disguise(state: State, viewer: Viewer, random: Random): State {
    if (state.phase === 'album' || state.phase === 'over') return state;
    const shown = pagesShown(state);
    const ownChain = state.desks.find(({ seat }) => seat === viewer)?.chain;
    const before = ownChain === undefined ? undefined : lastPageOf(state, ownChain);
    const pages = state.pages.map((page) => {
      if (shown.includes(page)) return page;
      return { ...page, seat: random(state.seats), content: page === before ? page.content : scribble(random) };
    });
    const desks = state.desks.map((desk) => (desk.seat === viewer ? desk : { ...desk, content: scribble(random) }));
    const route = state.route.map((holders) => shuffle(holders, random));
    return { ...state, pages, desks: shuffle(desks, random), route };
  },
};
