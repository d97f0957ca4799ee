import {
  type Moment,
  type Played,
  type Random,
  type Rules,
  type Status,
  type Table,
  tidyLine,
  type Written,
} from 'parlour/game';
import { limits } from './drawing.ts';
import { nextPhase, planRoute } from './phases.ts';
import {
  type ConsequencesMove,
  type ConsequencesOptions,
  type ConsequencesView,
  type Content,
  schemas,
} from './schemas.ts';
import {
  isShowing,
  pagesOnShow,
  pagesShown,
  type State,
  seatsInPlay,
  secondsOf,
  type Tuned,
  tunables,
} from './state.ts';
import { testing } from './testing.ts';
import { replayView, view } from './view.ts';

type PageMove = Extract<ConsequencesMove, { draft?: boolean }>;

/** Null for an empty page. */
function contentOf(move: PageMove): Content | null {
  if ('takenDown' in move) return { takenDown: true };
  if ('drawing' in move) return move.drawing.length > 0 ? { drawing: move.drawing } : null;
  const text = tidyLine(move.text);
  return text === '' ? null : { text };
}

function awaited({ phase, desks, left }: State): number[] {
  const due = phase === 'working' ? desks.filter(({ seat, isDone }) => !isDone && !left.includes(seat)) : [];
  // The desks are in the order of their chains, which is secret.
  return due.map(({ seat }) => seat).sort((one, other) => one - other);
}

function goOnIfAllIn(state: State, random: Random): State {
  return state.phase === 'working' && awaited(state).length === 0 ? nextPhase(state, random) : state;
}

function fillPage(state: State, seat: number, move: PageMove, random: Random): Played<State> {
  const desk = state.desks.find((each) => each.seat === seat);
  if (!desk) return { illegal: 'not_working' };
  if ('drawing' in move && desk.task !== 'draw') return { illegal: 'words_only' };
  if (desk.moves >= limits.movesPerPage) return { illegal: 'too_many' };
  const filled = { ...desk, content: contentOf(move), isDone: !move.draft, moves: desk.moves + 1 };
  if (filled.isDone && !filled.content) return { illegal: 'empty' };
  return {
    state: goOnIfAllIn({ ...state, desks: state.desks.map((each) => (each === desk ? filled : each)) }, random),
  };
}

function giveHeart(state: State, seat: number, id: string): Played<State> {
  const shown = pagesShown(state);
  const page = shown.find((each) => each.id === id);
  if (!page) return { illegal: 'not_shown' };
  if (page.seat === seat) return { illegal: 'own_page' };
  if (page.hearts.includes(seat)) return { illegal: 'loved_already' };
  const loved = { ...page, hearts: [...page.hearts, seat] };
  return { state: { ...state, pages: state.pages.map((each) => (each === page ? loved : each)) } };
}

function hurry(state: State, seat: number, turn: number, random: Random): Played<State> {
  // The timer got there first, or this is a second tap.
  if (turn === state.turn - 1 && isShowing(state)) return { state };
  const isTeller = isShowing(state) && pagesOnShow(state)[0]?.seat === seat;
  return isTeller && turn === state.turn ? { state: nextPhase(state, random) } : { illegal: 'not_your_chain' };
}

export const consequences: Rules<State, ConsequencesMove, ConsequencesView, ConsequencesOptions, Tuned> = {
  id: 'consequences',
  version: 1,
  seats: { min: 3, max: 16 },
  unranked: true,
  freeText: ['text'],
  schemas,
  tunables,
  testing,
  view,
  replayView,

  setup({ seats, options, tuning }: Table<ConsequencesOptions, Tuned>, { random }: Moment): State {
    const { pages, review, timePercent } = options;
    const terms = { seats, route: planRoute(seats, pages, random), review, timePercent, tuning };
    return { turn: 0, phase: 'intro', round: 0, desks: [], pages: [], showing: 0, shown: 0, left: [], ...terms };
  },

  status(state: State): Status {
    const { turn, phase } = state;
    const status = { turn, scores: Array<number>(state.seats).fill(0), waitingFor: awaited(state) };
    if (phase === 'over') return status;
    const mayMove = phase === 'working' || isShowing(state) ? seatsInPlay(state) : [];
    // A heart that is sent as the page turns still counts.
    return { ...status, mayMove, seconds: secondsOf(phase, state), freeSince: isShowing(state) ? turn - 1 : turn };
  },

  play(state: State, seat: number, move: ConsequencesMove, { random }: Moment): Played<State> {
    if ('heart' in move) return giveHeart(state, seat, move.heart);
    if ('next' in move) return hurry(state, seat, move.next, random);
    return fillPage(state, seat, move, random);
  },

  timeout(state: State, _seats: readonly number[], { random }: Moment): State {
    return nextPhase(state, random);
  },

  drop(state: State, seats: readonly number[], { random }: Moment): State {
    return goOnIfAllIn({ ...state, left: [...state.left, ...seats] }, random);
  },

  blank(move: ConsequencesMove): ConsequencesMove {
    if ('heart' in move || 'next' in move || !contentOf(move)) return move;
    return { takenDown: true, draft: move.draft ?? false };
  },

  /** The latest first. */
  written({ pages }: State): Written[] {
    return pages.toReversed().flatMap(({ id, seat, turn, content }) => {
      if ('takenDown' in content) return [];
      return { id, seat, turn, content: 'text' in content ? content.text : content.drawing };
    });
  },
};
