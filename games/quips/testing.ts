import { pick, type Random, shuffle, type Testing, type Viewer } from 'parlour/game';
import type { QuipsMove, QuipsView } from './schemas.ts';
import type { State } from './state.ts';

const examples = ['A strongly worded sandwich', 'Geese, mostly', 'It was like that when I got here', 'More gravy'];

export const testing: Testing<State, QuipsMove, QuipsView> = {
  options: [{}, { review: true, timePercent: 150, prompts: 'Our next team name\n\nWhy the plant left' }],

  moves({ ballot = [] }: QuipsView, _seat: number, random: Random): QuipsMove[] {
    return [{ answer: pick(examples, random) }, { answer: ' ' }, ...ballot.map(({ id }) => ({ vote: id }))];
  },

  /** Changes what the others have written and chosen, who wrote each answer still to be revealed, and the next prompts. */
  disguise(state: State, viewer: Viewer, random: Random): State {
    const { round } = state;
    const known = [viewer, ...round.results.slice(0, round.shown).map(({ seat }) => seat)];
    const hidden = round.entries.map(({ seat }) => seat).filter((seat) => !known.includes(seat));
    const swapped = shuffle(hidden, random);
    const swap = <Item extends { seat: number }>(item: Item): Item => ({
      ...item,
      seat: swapped[hidden.indexOf(item.seat)] ?? item.seat,
    });
    const ids = round.entries.map(({ id }) => id);
    const sheets = round.sheets.map((sheet) => {
      if (sheet.seat === viewer) return sheet;
      const answer = sheet.answer && pick(examples, random);
      return { ...sheet, answer, ballot: shuffle(ids, random), vote: sheet.vote && pick(ids, random) };
    });
    return {
      ...state,
      round: { ...round, sheets, entries: round.entries.map(swap), results: round.results.map(swap) },
      prompts: state.prompts.map(() => ({ prompt: pick(examples, random), translations: {} })),
    };
  },
};
