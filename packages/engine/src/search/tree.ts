import type { Random } from '../random.ts';
import type { Choice, SimulatedRules, Simulation } from './simulation.ts';

const exploration = 0.4;

interface Tally {
  visits: number;
  total: number;
}

/** A choice in one position, and how it has fared: there, wherever spectators see the same, and anywhere. */
export interface Branch extends Tally {
  readonly choice: Choice;
  readonly inPublic: Tally;
  readonly anywhere: Tally;
  /** How often it has won the game on the spot. */
  wins: number;
  /** The place that it leads to with best play, once that is proved. */
  proved: number | null;
}

/** What spectators cannot tell apart. It guides a seat whose own view is new, as most are when hands are dealt. */
interface PublicNode {
  visits: number;
  readonly tallies: Map<string, Tally>;
}

/** An information set: all the positions that look the same to the seat that moves. */
export interface Node {
  visits: number;
  readonly seat: number;
  readonly branches: readonly Branch[];
  readonly inPublic: PublicNode;
  /** Others choose in the same turn, so any fixed choice could be exploited. */
  readonly isSimultaneous: boolean;
}

function entry<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

const newTally = (): Tally => ({ visits: 0, total: 0 });

/** Nodes are found by view and not by path, so no seat's choice can depend on what that seat does not see. */
export class Tree {
  private readonly nodes = new Map<string, Node>();
  private readonly publicNodes = new Map<string, PublicNode>();
  private readonly anywhere = new Map<string, Tally>();

  constructor(private readonly rules: SimulatedRules) {}

  nodeOf(game: Simulation, seat: number, view: unknown = game.view(seat)): Node {
    const mayPass = game.mayPass(seat);
    const prefix = `${game.status.turn} ${seat} ${mayPass} `;
    return entry(this.nodes, prefix + JSON.stringify(view), () => {
      const publicKey = prefix + JSON.stringify(game.view(null));
      const inPublic = entry(this.publicNodes, publicKey, () => ({ visits: 0, tallies: new Map() }));
      const choices: Choice[] = (this.rules.legalMoves(view, seat) ?? []).map((move) => ({ move }));
      if (mayPass || choices.length === 0) choices.push(null);
      const branches = choices.map((choice) => {
        const key = `${seat} ${JSON.stringify(choice)}`;
        const anywhere = entry(this.anywhere, key, newTally);
        return {
          choice,
          visits: 0,
          total: 0,
          wins: 0,
          proved: null,
          inPublic: entry(inPublic.tallies, key, newTally),
          anywhere,
        };
      });
      return { visits: 0, seat, branches, inPublic, isSimultaneous: game.isSimultaneous };
    });
  }
}

export function alwaysWins({ visits, wins }: Branch): boolean {
  return visits > 0 && wins === visits;
}

/** The place that the seat gets with best play, once that is proved. */
export function provedPlace({ branches }: Node): number | null {
  const places = branches.flatMap(({ proved }) => proved ?? []);
  return places.length === branches.length || places.includes(1) ? Math.max(...places) : null;
}

/** The mean, as if there had been one more visit that was worth `prior`. */
function meanOf({ visits, total }: Tally, prior: number): number {
  return (total + prior) / (visits + 1);
}

/** The first of the best, counting from a random place, so that ties favour no move. */
export function best(branches: readonly Branch[], merit: (branch: Branch) => number, random: Random): Branch {
  const start = random(branches.length);
  let found = branches[start] as Branch;
  let most = Number.NEGATIVE_INFINITY;
  for (let step = 0; step < branches.length; step++) {
    const branch = branches[(start + step) % branches.length] as Branch;
    const value = merit(branch);
    if (value > most) [found, most] = [branch, value];
  }
  return found;
}

/** Draws a branch as often as it has been visited. */
export function drawByVisits(branches: readonly Branch[], random: Random): Branch {
  let left = random(branches.reduce((sum, { visits }) => sum + visits, 0));
  for (const branch of branches) {
    left -= branch.visits;
    if (left < 0) return branch;
  }
  throw new RangeError('The draw is past the last branch');
}

/** The branch to try next, by an upper confidence bound. */
export function select(node: Node, random: Random): Branch {
  // Seats that only chase each other's last choice go round in circles. Their averages settle on a mixed strategy.
  if (node.isSimultaneous && node.visits > node.branches.length && random(2) === 0) {
    return drawByVisits(node.branches, random);
  }
  const doubt = exploration * Math.sqrt(Math.log(node.visits + 1));
  const publicDoubt = exploration * Math.sqrt(Math.log(node.inPublic.visits + 1));
  const bound = (branch: Branch): number => {
    if (alwaysWins(branch)) return Number.POSITIVE_INFINITY;
    const { inPublic, anywhere, visits, proved } = branch;
    if (proved !== null) return proved === 1 ? Number.MAX_VALUE : proved;
    const prior = meanOf(inPublic, meanOf(anywhere, 0.5)) + publicDoubt / Math.sqrt(inPublic.visits + 1);
    return meanOf(branch, prior) + doubt / Math.sqrt(visits + 1);
  };
  return best(node.branches, bound, random);
}

export function record(node: Node, branch: Branch, worth: number): void {
  node.visits++;
  node.inPublic.visits++;
  for (const tally of [branch, branch.inPublic, branch.anywhere]) {
    tally.visits++;
    tally.total += worth;
  }
}
