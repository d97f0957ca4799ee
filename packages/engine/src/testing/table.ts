import { unopened } from '../advance.ts';
import type { Input, Occupant, Terms } from '../inputs.ts';
import { isRejection, type MatchState, type Rejection } from '../match.ts';
import { hashSeed } from '../random.ts';
import { outcomeOf, type Replay } from '../replay.ts';
import type { BotLevel, Rules } from '../rules.ts';
import { describeProblems, parseOptions } from '../schemas.ts';
import { submit } from '../submit.ts';

export interface TableSetup {
  /** By seat. All people, as few as the game allows, by default. */
  readonly seats?: readonly ('person' | BotLevel | null)[];
  readonly options?: unknown;
  readonly tuning?: Record<string, number>;
  readonly turnSeconds?: number;
  readonly idleSeconds?: number;
  /** The bot that takes over a seat that is left. */
  readonly substitute?: BotLevel;
  readonly seed?: number;
}

type Untimed<Timed> = Timed extends unknown ? Omit<Timed, 'at'> & { at?: number } : never;

function makeTerms(rules: Rules, setup: TableSetup): Terms {
  const defaults = Object.entries(rules.tunables ?? {}).map(([key, tunable]) => [key, tunable.default]);
  const options = parseOptions(rules, setup.options);
  if ('problems' in options) throw new Error(`Not options of ${rules.id}: ${describeProblems(options.problems)}`);
  const substitute = setup.substitute ?? rules.substitute;
  return {
    game: rules.id,
    version: rules.version,
    options: options.value,
    tuning: { ...Object.fromEntries(defaults), ...setup.tuning },
    turnSeconds: setup.turnSeconds ?? null,
    idleSeconds: setup.idleSeconds ?? 1800,
    ...(substitute && { substitute }),
    seed: (setup.seed ?? 0).toString(16).padStart(64, '0'),
  };
}

/** A match played through the engine, with no server. */
export class TestTable<View = unknown> {
  readonly rules: Rules<unknown, unknown, View>;
  readonly inputs: Input[] = [];
  match: MatchState;

  constructor(rules: Rules<unknown, unknown, View>, setup: TableSetup = {}) {
    this.rules = rules;
    this.match = unopened(makeTerms(rules, setup));
    const seats = setup.seats ?? Array.from({ length: rules.seats.min }, () => 'person' as const);
    const occupants = seats.map(
      (kind, seat): Occupant | null => kind && (kind === 'person' ? { player: `p${seat}` } : { bot: kind }),
    );
    this.submit({ type: 'open', at: 0, occupants });
  }

  /** The input is stamped with the time of the last, unless it has its own. */
  submit(input: Untimed<Input>): Rejection | null {
    const steps = submit(this.rules, this.match, { at: this.match.at, ...input });
    if (isRejection(steps)) return steps;
    for (const step of steps) {
      this.inputs.push(step.input);
      this.match = step.match;
    }
    return null;
  }

  move(seat: number, move: unknown, afterMs = 0): Rejection | null {
    return this.submit({ type: 'move', at: this.match.at + afterMs, seat, turn: this.match.turn, move });
  }

  expire(): Rejection | null {
    return this.submit({ type: 'expire', at: this.match.deadline ?? this.match.at });
  }

  /** Sends a seat's person on vacation, or brings them back. */
  vacation(seat: number, isAway: boolean): Rejection | null {
    return this.submit({ type: isAway ? 'pause' : 'resume', hold: `p${seat}` });
  }

  view(viewer: number | null = null): View {
    return this.rules.view(this.match.game, viewer);
  }

  record(): Replay {
    const { terms, occupants } = this.match;
    return {
      format: 'parlour-replay',
      formatVersion: 1,
      id: 'recorded',
      seedHash: hashSeed(terms.seed),
      terms,
      names: occupants.map(() => null),
      inputs: this.inputs,
      outcome: outcomeOf(this.rules, this.match),
    };
  }
}
