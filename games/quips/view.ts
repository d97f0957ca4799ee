import type { Viewer } from 'parlour/game';
import { ballotSize } from './ballots.ts';
import type { QuipsView, Revealed } from './schemas.ts';
import { factorOf, introSecondsOf, type Round, type Sheet, type State, sheetsInPlay } from './state.ts';

function choices({ entries }: Round, own: Sheet | undefined): Pick<QuipsView, 'ballot' | 'answers'> {
  const answers = entries.map(({ id, text }) => ({ id, text }));
  if (!own) return { ballot: [], answers };
  return { ballot: own.ballot.flatMap((id) => answers.find((answer) => answer.id === id) ?? []) };
}

/** Partial ballots follow from the voter's own id, so whom someone voted for would hint at what they wrote. */
function revealedOf({ results, shown }: Round): Revealed[] {
  return results.slice(0, shown).map((result) => (results.length > ballotSize ? { ...result, voters: [] } : result));
}

function bestOf(round: Round): QuipsView['highlights'] {
  const { prompt, translations } = round;
  const best = revealedOf(round).at(-1);
  return best && best.votes > 0 ? [{ ...best, prompt, translations }] : [];
}

export function view(state: State, viewer: Viewer): QuipsView {
  const { step, round, past, scores } = state;
  const sheets = sheetsInPlay(state);
  const own = sheets.find(({ seat }) => seat === viewer);
  return {
    phase: step === 'writing' || step === 'review' ? 'writing' : step === 'voting' ? 'voting' : 'reveal',
    step,
    round: past.length + 1,
    prompt: round.prompt,
    translations: round.translations,
    factor: factorOf(state),
    introSeconds: introSecondsOf(state),
    playing: sheets.map(({ seat }) => seat),
    joining: [...scores.keys()].filter((seat) => seat >= round.seats && !state.left.includes(seat)),
    scores,
    answer: own?.answer ?? null,
    vote: own?.vote ?? null,
    ...(step === 'voting' && choices(round, own)),
    revealed: revealedOf(round),
    toCome: round.results.length - round.shown,
    highlights: step === 'highlights' || step === 'over' ? [...past, round].flatMap(bestOf) : [],
  };
}

/** A spectator's view, with every author and every voter. */
export function replayView(state: State): QuipsView {
  const { entries, results, shown } = state.round;
  return { ...view(state, null), answers: entries, revealed: results.slice(0, shown) };
}
