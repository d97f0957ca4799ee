import { type BotLevel, isRejection, type MatchState, type Rules, submit } from '@parlour/engine';
import {
  type Action,
  describeRejection,
  inputOf,
  placeOf,
  TestTable,
  withPacedBot,
  withTimeLimit,
} from '@parlour/engine/tools';
import type { Problem, Setup } from './protocol.ts';

const patienceMs = 3000;
/** Nobody is hurried: only the rules' own timers run. */
const idleSeconds = 10 ** 9;

export function problemOf(title: string, error: unknown): Problem {
  const thrown = error instanceof Error && error.name === 'RulesFault' ? (error.cause ?? error.message) : error;
  const text = thrown instanceof Error && thrown.name === 'Error' ? thrown.message : String(thrown);
  return { title, text, place: placeOf(thrown) };
}

/** Runs anything that calls the rules, and stops it if it loops. */
export function patiently<Value>(work: () => Value): Value {
  return withTimeLimit(patienceMs, work);
}

/** The match after each action of a list, as far as they apply under one set of rules. */
export class Timeline {
  readonly rules: Rules;
  /** The first is the match as it was set up. Empty if that failed. */
  readonly matches: MatchState[] = [];
  /** Why the next action, or the setup, does not apply. */
  problem: Problem | null = null;

  constructor(rules: Rules, setup: Setup, bots: readonly (BotLevel | null)[], actions: readonly Action[]) {
    this.rules = withPacedBot(rules);
    const seats = Array.from({ length: setup.seats }, (_, seat) => bots[seat] ?? 'person');
    const title = (): string =>
      this.matches.length === 0 ? 'The match cannot be set up' : `Step ${this.matches.length} no longer applies`;
    try {
      patiently(() => {
        const { match } = new TestTable(this.rules, { ...setup, seats, idleSeconds });
        if (match.seq === -1) throw new Error('The state or a view is past its size limit');
        this.matches.push(match);
        for (const action of actions) {
          const refused = this.branch(this.matches.length - 1, action);
          if (refused === null) continue;
          this.problem = { title: title(), text: `It is refused: ${refused}` };
          break;
        }
      });
    } catch (error) {
      this.problem = problemOf(title(), error);
    }
  }

  /** Plays an action after `step` others, in place of all that followed. Gives the reason if it is refused. */
  branch(step: number, action: Action): string | null {
    const match = this.matches[step];
    if (!match) return 'there is no match';
    if (action.type === 'expire' && match.seconds === undefined) return 'no timer is running';
    const steps = submit(this.rules, match, inputOf(match, action));
    if (isRejection(steps)) return describeRejection(steps);
    this.matches.splice(step + 1, Infinity, ...steps.map((next) => next.match));
    this.problem = null;
    return null;
  }
}
