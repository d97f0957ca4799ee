import type { Random } from '../random.ts';
import type { BotSight, Moment, Rules, Status } from '../rules.ts';

/** A move, or null for none. */
export type Choice = { readonly move: unknown } | null;

export type SimulatedRules = Rules & Required<Pick<Rules, 'legalMoves' | 'imagine'>>;

export function canSimulate(rules: Rules): rules is SimulatedRules {
  return rules.legalMoves !== undefined && rules.imagine !== undefined;
}

/** An imagined game, played on without the engine's checks. A seat that may move freely gets one chance in a turn. */
export class Simulation {
  status: Status;
  /** Moves and time-outs so far. */
  steps = 0;
  /** False once anything has been left to chance: an imagined card, a roll, or seats that choose at once. */
  isCertain = true;
  /** Whether several seats choose in this turn, or have chosen. */
  isSimultaneous = false;
  private state: unknown;
  /** The seats that have had their chance in this turn. */
  private done: number[] = [];

  constructor(
    private readonly rules: SimulatedRules,
    { view, seat }: BotSight,
    private at: number,
    private readonly random: Random,
  ) {
    this.state = rules.imagine(view, seat, this.draw);
    this.status = rules.status(this.state);
    this.noteMovers();
  }

  get isOver(): boolean {
    const { waitingFor, mayMove, seconds } = this.status;
    return waitingFor.length === 0 && !mayMove?.length && seconds === undefined;
  }

  /** Whether the game would go on without a move from this seat. */
  mayPass(seat: number): boolean {
    const { waitingFor, seconds } = this.status;
    return !waitingFor.includes(seat) && (waitingFor.length > 0 || seconds !== undefined);
  }

  view(viewer: number | null): unknown {
    return this.rules.view(this.state, viewer);
  }

  /** Who moves next, once any pauses have passed. Null if nobody does within `maxSteps`. */
  nextSeat(maxSteps: number): number | null {
    while (this.steps < maxSteps) {
      const { waitingFor, mayMove, seconds } = this.status;
      // Free moves come first, since an awaited move may end the turn.
      const seat = this.oneOf(mayMove) ?? this.oneOf(waitingFor);
      if (seat !== undefined) return seat;
      if (seconds === undefined || !this.rules.timeout) return null;
      this.at += 1000 * seconds;
      this.enter(this.rules.timeout(this.state, waitingFor, this.moment()));
    }
    return null;
  }

  /** A listed move may be illegal for a reason that its seat cannot see. It then counts as none. */
  play(seat: number, choice: Choice): void {
    const played = choice && this.rules.play(this.state, seat, choice.move, this.moment());
    if (played && 'state' in played) {
      const isFree = this.mayPass(seat);
      const { turn } = this.status;
      this.enter(played.state);
      if (!isFree || this.status.turn !== turn) return;
    }
    this.done.push(seat);
  }

  playAtRandom(seat: number): void {
    const moves = this.rules.legalMoves(this.view(seat), seat) ?? [];
    const place = moves.length > 0 ? this.random(moves.length + Number(this.mayPass(seat))) : 0;
    this.play(seat, place < moves.length ? { move: moves[place] } : null);
  }

  private readonly draw: Random = (bound) => {
    this.isCertain &&= bound === 1;
    return this.random(bound);
  };

  private moment(): Moment {
    return { at: this.at, random: this.draw };
  }

  private oneOf(seats: readonly number[] = []): number | undefined {
    const left = this.done.length === 0 ? seats : seats.filter((seat) => !this.done.includes(seat));
    return left[left.length > 1 ? this.random(left.length) : 0];
  }

  private enter(state: unknown): void {
    const { turn } = this.status;
    this.state = state;
    this.status = this.rules.status(state);
    this.steps++;
    if (this.status.turn !== turn) {
      this.done = [];
      this.isSimultaneous = false;
    }
    this.noteMovers();
  }

  private noteMovers(): void {
    const { waitingFor, mayMove } = this.status;
    const first = waitingFor[0] ?? mayMove?.[0];
    this.isSimultaneous ||= waitingFor.length > 1 || mayMove?.some((seat) => seat !== first) === true;
    this.isCertain &&= !this.isSimultaneous;
  }
}
