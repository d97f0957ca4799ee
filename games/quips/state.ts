import type { Tunable } from 'parlour/game';
import type { Prompt, QuipsView, Revealed } from './schemas.ts';
import { graceSeconds } from './text.ts';

function seconds(description: string, usual: number): Tunable {
  return { description, unit: 'seconds', default: usual, min: 1, max: 600 };
}

export const tunables = {
  introSeconds: { ...seconds('Time to read how to play, added to the first round.', 10), min: 0 },
  writingSeconds: seconds('Time to write an answer.', 60),
  reviewSeconds: seconds('Time for a host who has asked to check the answers.', 12),
  reviewSecondsEach: { ...seconds('Time that each answer adds to that check.', 1), min: 0 },
  votingSeconds: seconds('Time to vote.', 30),
  spotlightSeconds: seconds('How long each of the best answers is shown.', 6),
  scoresSeconds: seconds('How long the scores are shown after a round.', 6),
  highlightsSeconds: seconds('How long the best answers of the match are shown at its end.', 10),
  rollCallSeconds: seconds('The most time that all the other answers take together.', 36),
  spotlights: {
    description: 'How many answers of a round count as the best.',
    unit: 'answers',
    default: 6,
    min: 1,
    max: 50,
  },
  votePoints: { description: 'What a vote is worth.', unit: 'points', default: 100, min: 1, max: 10_000 },
  lastRoundFactor: { description: 'How many times the last round counts.', unit: 'times', default: 2, min: 1, max: 10 },
} satisfies Record<string, Tunable>;

export type Tuned = keyof typeof tunables;

export interface Entry {
  /** The round and a random place, which tell nothing of the author. */
  readonly id: string;
  readonly seat: number;
  readonly text: string;
}

/** What one seat does in a round. All of it is secret. */
export interface Sheet {
  readonly seat: number;
  readonly answer: string | null;
  readonly ballot: readonly string[];
  readonly vote: string | null;
}

export interface Round extends Prompt {
  /** How many seats the table had when it began. */
  readonly seats: number;
  /** The turn in which its answers were written. */
  readonly turn: number;
  readonly sheets: readonly Sheet[];
  /** Empty until the writing is over, and then shuffled. */
  readonly entries: readonly Entry[];
  /** Empty until the voting is over. The fewest votes come first. */
  readonly results: readonly Revealed[];
  /** How many of the results have been revealed. */
  readonly shown: number;
}

export interface State {
  readonly turn: number;
  readonly step: QuipsView['step'];
  readonly past: readonly Round[];
  readonly round: Round;
  /** For the rounds to come. */
  readonly prompts: readonly Prompt[];
  /** By seat, for the answers that have been revealed. */
  readonly scores: readonly number[];
  readonly left: readonly number[];
  readonly review: boolean;
  readonly timePercent: number;
  readonly tuning: Readonly<Record<Tuned, number>>;
}

function lengthened(usual: number, { timePercent }: State): number {
  return (usual * timePercent) / 100;
}

export function factorOf({ prompts, tuning }: State): number {
  return prompts.length === 0 ? tuning.lastRoundFactor : 1;
}

export function introSecondsOf(state: State): number {
  return state.turn === 0 ? Math.round(lengthened(state.tuning.introSeconds, state)) : 0;
}

function rollCallSecondsEach({ round, tuning }: State): number {
  const count = round.results.length - tuning.spotlights;
  const most = tuning.spotlightSeconds / 2;
  // An answer stays up while the next few arrive, but none follows the last.
  return round.shown === count ? most : Math.min(tuning.rollCallSeconds / count, most);
}

/** The host lengthens the time that people have to act. The reveal keeps its pace. */
export function secondsOf(step: Exclude<State['step'], 'over'>, state: State): number {
  const { tuning, round } = state;
  switch (step) {
    case 'writing':
      return introSecondsOf(state) + lengthened(tuning.writingSeconds, state) + graceSeconds;
    case 'review':
      return lengthened(tuning.reviewSeconds + round.entries.length * tuning.reviewSecondsEach, state);
    case 'voting':
      return lengthened(tuning.votingSeconds, state);
    case 'roll-call':
      return rollCallSecondsEach(state);
    default:
      return tuning[`${step}Seconds`];
  }
}

/** The sheets of the seats that are in this round and have not left. */
export function sheetsInPlay({ round, left }: State): Sheet[] {
  return round.sheets.filter(({ seat }) => !left.includes(seat));
}
