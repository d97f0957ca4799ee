import type { Tunable } from 'parlour/game';
import type { Choice, Happening, Phase, Role, Team, Vote } from './schemas.ts';
import { hasTruce, living } from './village.ts';

function seconds(description: string, usual: number, min = 1): Tunable {
  return { description, unit: 'seconds', default: usual, min, max: 900 };
}

export const tunables = {
  introSeconds: seconds('Time to read how to play.', 10),
  dealSeconds: seconds('Time to look at your role.', 12),
  nightSeconds: seconds('The length of every night.', 20),
  dawnSeconds: seconds("How long the night's outcome is shown.", 10),
  daySeconds: seconds('Time to talk and vote.', 50),
  perPlayerSeconds: seconds('Time that each living player adds to a day.', 8, 0),
  lastCallSeconds: seconds('Time to change a vote at the end of a day.', 10),
  verdictSeconds: seconds("How long the vote's outcome is shown.", 9),
  finaleSeconds: seconds("How long everyone's role is shown at the end.", 14),
} satisfies Record<string, Tunable>;

export type Tuned = keyof typeof tunables;

export interface State {
  readonly turn: number;
  readonly phase: Phase;
  readonly round: number;
  /** Secret while a seat lives. */
  readonly roles: readonly Role[];
  readonly alive: readonly boolean[];
  /** Secret, as are those in the history. The latest comes last. */
  readonly picks: readonly Choice[];
  readonly votes: readonly Vote[];
  readonly claims: readonly Choice[];
  readonly ready: readonly number[];
  readonly history: readonly Happening[];
  readonly timePercent: number;
  readonly tuning: Readonly<Record<Tuned, number>>;
}

export function isTruce({ round, alive }: State): boolean {
  return round === 1 && hasTruce(alive.length);
}

export function isEnding({ phase }: State): boolean {
  return phase === 'finale' || phase === 'over';
}

export function livingAs(state: State, role: Role): number[] {
  return living(state).filter((seat) => state.roles[seat] === role);
}

export function winnerOf(state: State): Team | null {
  const wolves = livingAs(state, 'wolf').length;
  if (wolves === 0) return 'village';
  return 2 * wolves >= living(state).length ? 'wolves' : null;
}

/** It depends on nothing secret. */
export function secondsOf(phase: Exclude<Phase, 'over'>, state: State): number {
  const { tuning, timePercent, history, round } = state;
  // Counted as the day began, so that the clock does not jump when someone leaves.
  const leftToday =
    history.length - 1 - history.findLastIndex((event) => event.kind === 'night' && event.round === round);
  const talk = phase === 'day' ? tuning.perPlayerSeconds * (living(state).length + leftToday) : 0;
  const usual = tuning[phase === 'last-call' ? 'lastCallSeconds' : (`${phase}Seconds` as const)];
  return ((usual + talk) * timePercent) / 100;
}
