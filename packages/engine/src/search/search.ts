import type { Random } from '../random.ts';
import type { BotSight } from '../rules.ts';
import { Judge, placeOf } from './judge.ts';
import { type Choice, type SimulatedRules, Simulation } from './simulation.ts';
import { alwaysWins, type Branch, best, drawByVisits, type Node, record, select, Tree } from './tree.ts';

const maxSteps = 400;
// If this many playouts all run out of steps, the end is out of reach, and a long look ahead only adds noise.
const probes = 8;
const stepsPerSeat = 4;

export interface Limits {
  readonly at: number;
  readonly playouts: number;
  isLate(): boolean;
}

/** Xorshift. A search draws millions of numbers, which nobody sees, and SHA-256 would take most of its time. */
function quickRandom(seed: Random): Random {
  let word = 1 + seed(2 ** 32 - 1);
  return (bound: number): number => {
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
    return Math.floor(((word >>> 0) / 2 ** 32) * bound);
  };
}

/** Monte Carlo tree search over information sets. Each playout starts from a state imagined afresh from the view. */
export function search(rules: SimulatedRules, { view, seat }: BotSight, seed: Random, limits: Limits): Choice {
  const random = quickRandom(seed);
  const imagine = (): Simulation => new Simulation(rules, rules.imagine(view, seat, random), limits.at, random);
  const tree = new Tree(rules);
  const judge = new Judge();
  const root = tree.nodeOf(imagine(), seat, view);
  let horizon = maxSteps;

  /** Follows the tree to a position that is new even to spectators, and plays on from there at random. */
  function playOut(game: Simulation): void {
    const path: [Node, Branch][] = [];
    let inTree = true;
    for (let mover: number | null = seat; mover !== null && !limits.isLate(); mover = game.nextSeat(horizon)) {
      if (!inTree) {
        game.playAtRandom(mover);
        continue;
      }
      const node = path.length === 0 ? root : tree.nodeOf(game, mover);
      const branch = (node === root && untried(root, random)) || select(node, random);
      path.push([node, branch]);
      game.play(mover, branch.choice);
      if (game.isOver && !node.isSimultaneous && placeOf(game.status, mover) === 1) branch.wins++;
      inTree = node.inPublic.visits > 0;
    }
    for (const [node, branch] of path) record(node, branch, judge.worth(game, node.seat));
  }

  let hasEnded = false;
  for (let left = limits.playouts; left > 0 && !limits.isLate() && !isSettled(root, left); left--) {
    const game = imagine();
    playOut(game);
    hasEnded ||= game.isOver;
    if (root.visits === probes && !hasEnded) horizon = stepsPerSeat * game.status.scores.length;
  }
  return conclude(root, random).choice;
}

function untried({ branches }: Node, random: Random): Branch | null {
  const branch = best(branches, ({ visits }) => -visits, random);
  return branch.visits === 0 ? branch : null;
}

/** Whether the playouts that are left could not change the choice. */
function isSettled({ branches, visits, isSimultaneous }: Node, left: number): boolean {
  if (branches.length === 1) return true;
  return !isSimultaneous && branches.some((branch) => 2 * branch.visits > visits + left);
}

function conclude({ branches, visits, isSimultaneous }: Node, random: Random): Branch {
  // Totals break ties, which are common when there was time for few playouts.
  const merit = (branch: Branch): number => branch.visits + branch.total / (branch.visits + 1);
  const favourite = branches.find(alwaysWins) ?? best(branches, merit, random);
  if (!isSimultaneous || visits <= branches.length) return favourite;
  // A move that was tried only to be sure that it is bad is no part of the mix.
  const mix = branches.filter((branch) => branch.visits >= favourite.visits / 5);
  return drawByVisits(mix, random);
}
