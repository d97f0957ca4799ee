import { canMove } from '../match.ts';
import { Finding } from './finding.ts';
import { chooseTable, RandomPlayer } from './random-play.ts';
import type { Action } from './script.ts';
import type { TableSetup } from './table.ts';
import { type Bench, Trial } from './trial.ts';

/** A finding, and a match that shows it. */
export interface Failure {
  readonly finding: Finding;
  readonly setup: TableSetup;
  readonly actions: readonly Action[];
}

const workPerStage = 150_000;

/** Opens a table and hands it to `play`. Null if nothing is found. */
export function runTrial(bench: Bench, setup: TableSetup, play: (trial: Trial) => void): Failure | null {
  let trial: Trial | undefined;
  try {
    trial = new Trial(bench, setup);
    play(trial);
    return null;
  } catch (finding) {
    if (!(finding instanceof Finding)) throw finding;
    return { finding, setup, actions: trial?.actions ?? [] };
  }
}

/** A move goes to another seat if its own cannot move now. Actions that still do not apply are passed over. */
function replay(bench: Bench, setup: TableSetup, actions: readonly Action[]): Failure | null {
  return runTrial(bench, setup, (trial) => {
    trial.guard(() => {
      for (const [index, action] of actions.entries()) {
        const { match } = trial;
        const isMisplaced = action.type === 'move' && !canMove(match, action.seat);
        const seat = match.waitingFor[0] ?? match.mayMove?.[0] ?? 0;
        trial.perform(isMisplaced ? { ...action, seat } : action, index >= actions.length - 2);
      }
      trial.inspect();
    });
    trial.review();
  });
}

function sizeOf({ actions, setup, finding }: Failure): number {
  return actions.length + (finding.attempt ? 1 : 0) + (setup.seats?.length ?? 0) / 1000;
}

/** The shortest match that it finds with the same kind of fault: among new ones, then with fewer actions and seats. */
export function shrink(bench: Bench, first: Failure, tries: number): Failure {
  let best = first;
  function keep(other: Failure | null): boolean {
    // Under rules that loop now and then, each further try could cost the whole time limit.
    if (other?.finding.kind === 'loop') bench.work = Infinity;
    if (other?.finding.kind !== first.finding.kind || sizeOf(other) >= sizeOf(best)) return false;
    best = other;
    return true;
  }
  if (['loop', 'endless'].includes(first.finding.kind)) return first;

  let lastWork = bench.work + workPerStage;
  for (let number = 0; number < tries && bench.work < lastWork && best.actions.length > 0; number++) {
    const setup = chooseTable(bench.game, number, (first.setup.seed ?? 0) + 1000);
    keep(runTrial(bench, setup, (trial) => new RandomPlayer(bench).play(trial, best.actions.length)));
  }

  lastWork = bench.work + workPerStage;
  for (let length = best.actions.length; length > 0; length = length > 8 ? length >> 1 : length - 1) {
    for (let start = 0; start + length <= best.actions.length && bench.work < lastWork; ) {
      if (!keep(replay(bench, best.setup, best.actions.toSpliced(start, length)))) start += length > 8 ? length : 1;
    }
  }
  for (let count = bench.game.seats.min; count < (best.setup.seats?.length ?? 0) && bench.work < lastWork; count++)
    keep(replay(bench, { ...best.setup, seats: best.setup.seats?.slice(0, count) }, best.actions));
  return best;
}
