import { advance, mustAdvance, unopened } from '../advance.ts';
import { RulesFault } from '../fault.ts';
import type { Input } from '../inputs.ts';
import { freezeJson, isObject } from '../json.ts';
import { isRejection, type MatchState, type Rejection } from '../match.ts';
import { readNotices } from '../notices.ts';
import { makeRandom } from '../random.ts';
import type { Replay } from '../replay.ts';
import type { Rules } from '../rules.ts';
import { difference, Finding, throughJson } from './finding.ts';
import { checkPosition } from './position-checks.ts';
import { type Action, describeRejection, inputOf } from './script.ts';
import { type TableSetup, TestTable } from './table.ts';
import { Watcher, withTimeLimit } from './watcher.ts';

/** What all the trials of one game share. */
export class Bench {
  readonly watcher: Watcher;
  readonly warnings = new Map<string, string>();
  /** Calls of the rules, weighed by the size of the state. It stands in for time, so that a run is repeatable. */
  work = 0;
  disguises = 0;

  constructor(
    readonly game: Rules,
    readonly patienceMs: number,
  ) {
    this.watcher = new Watcher(game);
  }
}

/** A copy with its keys in another order, as jsonb may give it back. */
function reordered<Value>(value: Value): Value {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(reordered) as Value;
  const fields = Object.entries(value).map(([key, field]) => [key, reordered(field)]);
  return Object.fromEntries(fields.reverse());
}

const forgetfulAdvice = 'Keep all that changes in the state, and no counter, cache or chance outside it';

/** One match, with everything checked as it is played. Its methods throw a Finding. */
export class Trial {
  readonly rules: Rules;
  /** Includes the one that failed, if one did. */
  readonly actions: Action[] = [];
  private readonly inputs: Input[] = [];
  private readonly table: TestTable;
  private readonly opened: MatchState;
  private weight = 1;
  /** Still set if trying it has thrown, or was stopped. */
  private attempting: Action | undefined;

  constructor(
    private readonly bench: Bench,
    readonly setup: TableSetup,
  ) {
    this.rules = bench.watcher.rules;
    this.table = this.guard(() => new TestTable(this.rules, setup));
    this.opened = this.match;
    if (this.match.seq === -1) throw new Finding('size', 'setup makes a state or a view that is past its size limit');
    this.inputs.push(...this.table.inputs);
  }

  get match(): MatchState {
    return this.table.match;
  }

  record(): Replay {
    return { ...this.table.record(), inputs: this.inputs };
  }

  /** Runs anything that calls the rules. */
  guard<Value>(work: () => Value): Value {
    const { watcher, patienceMs } = this.bench;
    const { calls } = watcher;
    watcher.running = null;
    try {
      return withTimeLimit(patienceMs, work, () => watcher.running ?? 'A rule');
    } catch (error) {
      throw Object.assign(this.asFinding(error), { attempt: this.attempting });
    } finally {
      this.bench.work += 20 + (watcher.calls - calls) * this.weight;
    }
  }

  /** An action that is refused is not kept. With `carefully` false, only what the fold itself checks is checked. */
  perform(action: Action, carefully: boolean): Rejection | null {
    const before = this.match;
    const input = throughJson(inputOf(before, action));
    this.actions.push(action);
    const rejection = carefully ? this.table.submit(input) : this.advance(input);
    if (rejection?.rejected === 'too_large') throw new Finding('size', `In play, ${describeRejection(rejection)}`);
    if (rejection) {
      this.actions.pop();
      return rejection;
    }
    this.inputs.push(input);
    if (carefully) {
      readNotices(this.rules, before, this.match);
      const again = (match: MatchState): unknown => {
        const next = advance(this.rules, match, match === before ? input : reordered(input));
        return isRejection(next) ? next : next.game;
      };
      this.compare(this.bench.watcher.author, 'state', this.match.game, before, again);
    }
    return null;
  }

  /** Plays a move without keeping it. */
  attempt<Value>(seat: number, move: unknown, judge: (outcome: MatchState | Rejection) => Value): Value {
    this.attempting = { type: 'move', seat, move, afterMs: 0 };
    const verdict = judge(advance(this.rules, this.match, throughJson(inputOf(this.match, this.attempting))));
    this.attempting = undefined;
    return verdict;
  }

  inspect(): void {
    const { rules, match, bench } = this;
    const text = JSON.stringify(match.game);
    const stored = { ...match, game: JSON.parse(text) };
    this.weight = 1 + text.length / 400;
    checkPosition({
      rules,
      match,
      random: makeRandom(match.terms.seed, `inspect:${match.seq}`),
      breadth: Math.max(3, Math.floor(100 / this.weight)),
      attempt: (seat, move, judge) => this.attempt(seat, move, judge),
      steady: (name, compute) => {
        const value = compute(match);
        this.compare(name, name, value, match, compute, stored);
        return value;
      },
      noteDisguise: () => bench.disguises++,
      warn: (kind, text) => bench.warnings.set(kind, bench.warnings.get(kind) ?? text),
    });
  }

  /** The checks that need the whole log. */
  review(): void {
    this.guard(() => this.checkReplay());
    const { blank, habits } = this.rules;
    if (blank) for (const seat of [null, 0, this.match.occupants.length - 1]) this.guard(() => this.checkBlank(seat));
    if (habits) this.guard(() => this.checkHabits());
  }

  private checkReplay(): void {
    const { rules, match, inputs, opened, setup } = this;
    const { min, max } = rules.seats;
    // A node plays many matches at once, so another's setup must change nothing here.
    const seats = Array(opened.occupants.length === min ? Math.min(min + 1, max) : min).fill('person');
    new TestTable(rules, { ...setup, seats, seed: (setup.seed ?? 0) + 1 });
    const resumed = this.fold(throughJson(opened), inputs.slice(1));
    for (const again of [resumed, this.fold(unopened(reordered(match.terms)), inputs.map(reordered))]) {
      const change = typeof again === 'string' ? again : difference('state', match.game, again.game);
      if (change) throw new Finding('unsteady', `The same moves replay differently: ${change}. ${forgetfulAdvice}`);
    }
  }

  /** Blanks one seat's moves, as erasure does, or everyone's. */
  private checkBlank(seat: number | null): void {
    const blanked = this.inputs.map((input) =>
      input.type === 'move' && (seat ?? input.seat) === input.seat
        ? throughJson({ ...input, move: this.rules.blank?.(input.move) })
        : input,
    );
    const again = this.fold(unopened(this.match.terms), blanked);
    const course = ({ turn, waitingFor, result }: MatchState): object => ({ turn, waitingFor, result });
    const change = typeof again === 'string' ? again : difference('match', course(this.match), course(again));
    const whose = seat === null ? 'all moves' : `the moves of seat ${seat}`;
    if (change) throw new Finding('blank', `blank changes the match. With ${whose} blanked, ${change}`);
  }

  private checkHabits(): void {
    let match = unopened(this.match.terms);
    const views = new Map<number, unknown>();
    for (const input of this.inputs) {
      match = mustAdvance(this.rules, match, input);
      if (!views.has(match.turn)) views.set(match.turn, this.rules.view(match.game, 0));
    }
    freezeJson('habits', this.rules.habits?.([...views.values()], 0));
  }

  /** Gives the reason if an input does not apply. */
  private fold(from: MatchState, inputs: readonly Input[]): MatchState | string {
    let match = from;
    for (const input of inputs) {
      const next = advance(this.rules, match, input);
      if (isRejection(next)) return `step ${match.seq + 1} is refused (${describeRejection(next)})`;
      match = next;
    }
    return match;
  }

  private advance(input: Input): Rejection | null {
    const next = advance(this.rules, this.match, input);
    if (isRejection(next)) return next;
    this.table.match = next;
    return null;
  }

  /** `compute` has given `first` for `match`. It must give that for the match as it comes back from storage. */
  private compare(
    name: string,
    path: string,
    first: unknown,
    match: MatchState,
    compute: (match: MatchState) => unknown,
    stored = throughJson(match),
  ): void {
    const change = difference(path, first, compute(stored));
    if (change === null) return;
    const drift = [1, 2, 3].map(() => difference(path, first, compute(match))).find(Boolean);
    if (drift)
      throw new Finding('unsteady', `${name} is not deterministic. Called again, ${drift}. ${forgetfulAdvice}`);
    const advice = 'Two fields no longer share one object then, so compare ids and not objects';
    throw new Finding('storage', `${name} differs once the state has been through storage: ${change}. ${advice}`);
  }

  private asFinding(error: unknown): Finding {
    if (error instanceof Finding) return error;
    if (!(error instanceof RulesFault)) return new Finding('throws', `The game throws ${String(error)}`, error);
    if (error.cause !== undefined) return this.asFinding(error.cause);
    const { message } = error;
    const kind = message.replace(/[\d[\],]| must .*/g, '');
    const isOfState = /^(state|status|The state)/.test(message);
    return new Finding(kind, isOfState ? `After ${this.bench.watcher.author}: ${message}` : message);
  }
}
