import type { Tunable } from 'parlour/game';
import type { ConsequencesView, Content, ShownPage, Task } from './schemas.ts';

function seconds(description: string, usual: number, min = 1): Tunable {
  return { description, unit: 'seconds', default: usual, min, max: 600 };
}

export const tunables = {
  introSeconds: seconds('Time to read how to play.', 10),
  writeSeconds: seconds('Time to write the first sentence.', 50),
  drawSeconds: seconds('Time to draw.', 90),
  describeSeconds: seconds('Time to describe a drawing.', 40),
  graceSeconds: seconds('Time after the countdown for unfinished pages to arrive.', 2, 0),
  reviewSeconds: seconds('Time after each round for a host who has asked to check the pages.', 8),
  reviewSecondsEach: seconds('Time that each page adds to that check.', 1, 0),
  showTextSeconds: seconds('How long a sentence is shown.', 5),
  showDrawingSeconds: seconds('How long a drawing is shown.', 7),
  recapSeconds: seconds("How long a chain's first and last pages are shown together.", 7),
  albumSeconds: seconds('How long the favourites are shown before the match ends.', 20),
} satisfies Record<string, Tunable>;

export type Tuned = keyof typeof tunables;

/** One seat's work in this round. */
export interface Desk {
  readonly seat: number;
  readonly chain: number;
  readonly task: Task;
  readonly content: Content | null;
  readonly isDone: boolean;
  readonly moves: number;
}

export interface Page extends ShownPage {
  readonly chain: number;
  /** The turn in which it was made. */
  readonly turn: number;
}

export interface State {
  readonly turn: number;
  readonly phase: ConsequencesView['phase'] | 'over';
  /** From 0. */
  readonly round: number;
  /** By round, the seat that gets each chain. */
  readonly route: readonly (readonly number[])[];
  readonly desks: readonly Desk[];
  /** Of the finished rounds, in order. Those of one round are shuffled. */
  readonly pages: readonly Page[];
  /** The chain on show, as a place in `chainsOf`, and how many of its pages have been shown. */
  readonly showing: number;
  readonly shown: number;
  readonly seats: number;
  readonly left: readonly number[];
  readonly review: boolean;
  readonly timePercent: number;
  readonly tuning: Readonly<Record<Tuned, number>>;
}

export function seatsInPlay({ seats, left }: State): number[] {
  return [...Array(seats).keys()].filter((seat) => !left.includes(seat));
}

export function lastPageOf({ pages }: State, chain: number): Page | undefined {
  return pages.findLast((page) => page.chain === chain);
}

/** Those that have a page. */
export function chainsOf({ seats, pages }: State): Page[][] {
  const chains = Array.from({ length: seats }, (_, chain) => pages.filter((page) => page.chain === chain));
  return chains.filter((chain) => chain.length > 0);
}

export function isShowing({ phase }: State): boolean {
  return phase === 'showing' || phase === 'recap';
}

/** The chain on show, as far as it has been shown. */
export function pagesOnShow(state: State): Page[] {
  return chainsOf(state)[state.showing]?.slice(0, state.shown) ?? [];
}

/** During the show: every page so far. */
export function pagesShown(state: State): Page[] {
  return isShowing(state) ? [...chainsOf(state).slice(0, state.showing).flat(), ...pagesOnShow(state)] : [];
}

export function secondsOf(phase: ConsequencesView['phase'], state: State): number {
  const { tuning, desks, timePercent } = state;
  const factor = timePercent / 100;
  if (phase === 'working')
    return Math.max(...desks.map(({ task }) => tuning[`${task}Seconds`])) * factor + tuning.graceSeconds;
  if (phase === 'review') return (tuning.reviewSeconds + desks.length * tuning.reviewSecondsEach) * factor;
  const isDrawing = pagesOnShow(state).at(-1)?.task === 'draw';
  const pause = phase !== 'showing' ? phase : isDrawing ? 'showDrawing' : 'showText';
  // Any slower, and a large table's show could outlast the time for which a match may go without a move.
  return tuning[`${pause}Seconds`] * Math.min(factor, 2);
}
