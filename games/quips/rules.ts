import {
  type Moment,
  type Played,
  type Random,
  type Rules,
  type Status,
  shuffle,
  type Table,
  tidyLine,
  type Written,
} from 'parlour/game';
import { prompts as shipped } from './prompts.ts';
import { type Prompt, type QuipsMove, type QuipsOptions, type QuipsView, schemas } from './schemas.ts';
import { type Sheet, type State, secondsOf, sheetsInPlay, type Tuned, tunables } from './state.ts';
import { newRound, nextStep } from './steps.ts';
import { testing } from './testing.ts';
import { blanked, lengthOf, limits, parsePrompts } from './text.ts';
import { replayView, view } from './view.ts';

const rounds = 3;

/** The host's own come first, and the game's make up the number. */
function drawPrompts(pasted: string, random: Random): Prompt[] {
  const own = parsePrompts(pasted);
  const others = shipped.filter((wordings) => !wordings.some((wording) => own.includes(wording)));
  return [
    ...shuffle(own, random).map((prompt) => ({ prompt, translations: {} })),
    ...shuffle(others, random).map(([prompt, fr]) => ({ prompt, translations: { fr } })),
  ].slice(0, rounds);
}

function takesMoves({ step }: State): boolean {
  return step === 'writing' || step === 'voting';
}

function awaited(state: State): number[] {
  const isDue = ({ answer, vote }: Sheet): boolean => (state.step === 'writing' ? answer : vote) === null;
  return (takesMoves(state) ? sheetsInPlay(state) : []).filter(isDue).map(({ seat }) => seat);
}

function goOnIfAllIn(state: State, random: Random): State {
  return takesMoves(state) && awaited(state).length === 0 ? nextStep(state, random) : state;
}

function fillIn(state: State, seat: number, fields: Partial<Sheet>, random: Random): Played<State> {
  const sheets = state.round.sheets.map((sheet) => (sheet.seat === seat ? { ...sheet, ...fields } : sheet));
  return { state: goOnIfAllIn({ ...state, round: { ...state.round, sheets } }, random) };
}

export const quips: Rules<State, QuipsMove, QuipsView, QuipsOptions, Tuned> = {
  id: 'quips',
  version: 1,
  seats: { min: 3, max: 50 },
  schemas,
  tunables,
  testing,
  view,
  replayView,
  freeText: ['answer'],

  setup({ seats, options, tuning }: Table<QuipsOptions, Tuned>, { random }: Moment): State {
    const [first, ...prompts] = drawPrompts(options.prompts, random) as [Prompt, ...Prompt[]];
    const scores = Array.from({ length: seats }, () => 0);
    const { review, timePercent } = options;
    const round = newRound(first, 0, seats, []);
    return { turn: 0, step: 'writing', past: [], round, prompts, scores, left: [], review, timePercent, tuning };
  },

  status(state: State): Status {
    const { turn, step, scores } = state;
    if (step === 'over') return { turn, scores, waitingFor: [] };
    const mayMove = takesMoves(state) ? sheetsInPlay(state).map(({ seat }) => seat) : [];
    return { turn, scores, waitingFor: awaited(state), mayMove, seconds: secondsOf(step, state) };
  },

  play(state: State, seat: number, move: QuipsMove, { random }: Moment): Played<State> {
    if ('vote' in move) {
      if (state.step !== 'voting') return { illegal: 'not_voting' };
      // One reason for every id that is not on the ballot, so that asking tells nothing.
      const isOffered = state.round.sheets.some((sheet) => sheet.seat === seat && sheet.ballot.includes(move.vote));
      return isOffered ? fillIn(state, seat, { vote: move.vote }, random) : { illegal: 'not_on_ballot' };
    }
    if (state.step !== 'writing') return { illegal: 'not_writing' };
    if (lengthOf(move.answer) > limits.answer) return { illegal: 'too_long' };
    const answer = tidyLine(move.answer);
    return answer === '' ? { illegal: 'empty' } : fillIn(state, seat, { answer }, random);
  },

  timeout(state: State, _seats: readonly number[], { random }: Moment): State {
    return nextStep(state, random);
  },

  drop(state: State, seats: readonly number[], { random }: Moment): State {
    return goOnIfAllIn({ ...state, left: [...state.left, ...seats] }, random);
  },

  join(state: State): Played<State> {
    if (state.prompts.length === 0) return { illegal: 'last_round' };
    return { state: { ...state, scores: [...state.scores, 0] } };
  },

  blank(move: QuipsMove): QuipsMove {
    return 'answer' in move ? { answer: blanked } : move;
  },

  /** Nothing of a round is listed while it is being written, since the moment that an answer appears tells its author. */
  written({ past, round }: State): Written[] {
    return [...past, round]
      .reverse()
      .flatMap(({ entries, turn }) => entries.map(({ id, seat, text }) => ({ id, seat, turn, content: text })))
      .filter(({ content }) => content !== blanked);
  },
};
