import type { Random } from '../random.ts';
import type { BotSight } from '../rules.ts';
import { Judge, placeOf } from './judge.ts';
import { type Choice, type SimulatedRules, Simulation } from './simulation.ts';
import { alwaysWins, type Branch, best, drawByVisits, type Node, provedPlace, record, select, Tree } from './tree.ts';

const maxSteps = 400;
// If this many playouts all run out of steps, the end is out of reach, and a long look ahead only adds noise.
const probes = 8;
const shortHorizon = (seats: number): number => 8 + 4 * seats;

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
export function search(rules: SimulatedRules, sight: BotSight, seed: Random, limits: Limits): Choice {
  const { view, seat } = sight;
  const random = quickRandom(seed);
  const imagine = (): Simulation => new Simulation(rules, sight, limits.at, random);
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
      const branch = (node === root && neglected(root, random)) || select(node, random);
      path.push([node, branch]);
      game.play(mover, branch.choice);
      if (game.isOver && !node.isSimultaneous && placeOf(game.status, mover) === 1) branch.wins++;
      inTree = node.inPublic.visits > 0 || game.isOver;
    }
    for (const [node, branch] of path) record(node, branch, judge.worth(game, node.seat));
    if (inTree && game.isOver && game.isCertain) prove(path, game);
  }

  let hasEnded = false;
  for (let left = limits.playouts; left > 0 && !limits.isLate() && !isSettled(root, left); left--) {
    const game = imagine();
    playOut(game);
    hasEnded ||= game.isOver;
    if (root.visits === probes && !hasEnded) horizon = shortHorizon(game.status.scores.length);
  }
  return conclude(root, random).choice;
}

/** With no chance and no secret on the way, an ending is certain as far back as each seat had nothing better. */
function prove(path: readonly [Node, Branch][], { status }: Simulation): void {
  for (const [node, branch] of path.toReversed()) {
    branch.proved = placeOf(status, node.seat);
    if (branch.proved === null || branch.proved !== provedPlace(node)) return;
  }
}

/** A move at the root that has had too few tries, so that early bad luck rules none out. */
function neglected({ branches, visits }: Node, random: Random): Branch | null {
  const open = branches.filter((branch) => branch.proved === null && branch.visits ** 2 <= visits / branches.length);
  return open.length > 0 ? best(open, (branch) => -branch.visits, random) : null;
}

/** The moves that no proof has ruled out. */
function candidates(root: Node): readonly Branch[] {
  const place = provedPlace(root);
  return root.branches.filter(({ proved }) => (place === null ? proved !== 0 : proved === place));
}

/** Whether the playouts that are left are not worth their time. */
function isSettled(root: Node, left: number): boolean {
  const { branches, visits, isSimultaneous } = root;
  if (branches.length === 1) return true;
  if (isSimultaneous || visits < branches.length) return false;
  const open = candidates(root);
  return open.length === 1 || provedPlace(root) !== null || open.some((branch) => 2 * branch.visits > visits + left);
}

function conclude(root: Node, random: Random): Branch {
  const { branches, visits, isSimultaneous } = root;
  // Totals break ties, which are common when there was time for few playouts.
  const merit = (branch: Branch): number => branch.visits + branch.total / (branch.visits + 1);
  const favourite = branches.find(alwaysWins) ?? best(candidates(root), merit, random);
  if (!isSimultaneous || visits <= branches.length) return favourite;
  // A move that was tried only to be sure that it is bad is no part of the mix.
  const mix = branches.filter((branch) => branch.visits >= favourite.visits / 5);
  return drawByVisits(mix, random);
}
