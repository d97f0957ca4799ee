import { makeRandom } from '@parlour/engine';
import { activeIds, fewestForDuels } from './duels.ts';
import type { Draw, Format, Outlook, Pairing, Pairings, Standing } from './format.ts';
import { pointsOf, rankBy } from './standings.ts';

/** How often a drawn tie is played again before a lot decides it. */
export const mostReplays = 2;

export interface Tie {
  /** Null for a place that is empty, or not yet filled. */
  readonly playerIds: readonly [string | null, string | null];
  /** Null until it is decided, and for good if both have left. */
  readonly winnerId: string | null;
}

interface Progress {
  readonly winnerId: string | null;
  readonly isSettled: boolean;
  /** Who must still be paired, by seat: two for a match, one for a bye. */
  readonly due: readonly string[];
}

type LiveTie = Tie & Progress;

const undecided: Progress = { winnerId: null, isSettled: false, due: [] };

function settled(winnerId: string | undefined): Progress {
  return { winnerId: winnerId ?? null, isSettled: true, due: [] };
}

/** The entrants' places from the top of the bracket down. The highest, which may be empty, are spread evenly. */
function bracketOrder(count: number): number[] {
  let order = [0, 1];
  while (order.length < count) order = order.flatMap((place, _, { length }) => [place, 2 * length - 1 - place]);
  return order;
}

/** It goes by an entrant's place, since their id changes if they log in to an account. */
function drawLot({ seed, entrants }: Draw, round: number, upperId: string | undefined): number {
  return makeRandom(seed, `lot:${round}:${entrants.findIndex(({ id }) => id === upperId)}`)(2);
}

/** Judges the ties of one round. What is stored counts first, so that leaving later undoes nothing. */
function judgeOf(draw: Draw, round: number): (ids: readonly string[]) => Progress {
  const active = new Set(activeIds(draw));
  const byes = new Set(draw.byes.filter((bye) => bye.round === round).map(({ playerId }) => playerId));
  const played = new Map<string | undefined, Pairing[]>();
  for (const pairing of draw.pairings.filter((pairing) => pairing.round === round))
    for (const id of pairing.playerIds) played.set(id, [...(played.get(id) ?? []), pairing]);

  return (ids: readonly string[]): Progress => {
    if (ids.some((id) => byes.has(id))) return settled(ids.find((id) => byes.has(id)));
    const matches = played.get(ids[0]) ?? [];
    const last = matches.at(-1);
    if (last) {
      if (last.outcome === null) return undecided;
      const points = [pointsOf(last.outcome, 0), pointsOf(last.outcome, 1)];
      if (points.includes(1)) return settled(last.playerIds[points.indexOf(1)]);
      if (points.includes(0) || matches.length > mostReplays) return settled(ids[drawLot(draw, round, ids[0])]);
    }
    if (round < draw.round) return settled(undefined);
    const due = (last?.playerIds.toReversed() ?? ids).filter((id) => active.has(id));
    return { ...(due.length === 2 ? undecided : settled(due[0])), due };
  };
}

function liveBracket(draw: Draw): LiveTie[][] {
  const rounds: LiveTie[][] = [];
  let feeders = bracketOrder(draw.entrants.length).map((place) => settled(draw.entrants[place]?.id));
  while (feeders.length > 1) {
    const judge = judgeOf(draw, rounds.length + 1);
    const ties: LiveTie[] = [];
    for (let place = 0; place < feeders.length; place += 2) {
      const [upper, lower] = feeders.slice(place, place + 2) as [Progress, Progress];
      const playerIds = [upper.winnerId, lower.winnerId] as const;
      const isReady = upper.isSettled && lower.isSettled;
      ties.push({ playerIds, ...(isReady ? judge(playerIds.filter((id) => id !== null)) : undecided) });
    }
    rounds.push(ties);
    feeders = ties;
  }
  return rounds;
}

/** Every round up to the final. The winners of ties `2n` and `2n + 1` meet in tie `n` of the next round. */
export function bracketOf(draw: Draw): Tie[][] {
  return liveBracket(draw).map((ties) => ties.map(({ playerIds, winnerId }) => ({ playerIds, winnerId })));
}

/** What the current round still needs or, once that is settled, the next round. */
function nextPairings(draw: Draw, rounds: readonly LiveTie[][]): Pairings {
  const isOver = (rounds[draw.round - 1] ?? []).every(({ isSettled, due }) => isSettled && due.length === 0);
  const round = isOver ? draw.round + 1 : draw.round;
  const due = (rounds[round - 1] ?? []).map((tie) => tie.due);
  return { round, tables: due.filter((ids) => ids.length === 2), byes: due.filter((ids) => ids.length === 1).flat() };
}

function outlook(draw: Draw): Outlook {
  const rounds = liveBracket(draw);
  if (rounds.at(-1)?.[0]?.isSettled) return { next: 'end' };
  const { round, tables, byes } = nextPairings(draw, rounds);
  if (tables.length + byes.length === 0) return { next: 'nothing' };
  // Nobody should wait for a replay, or for a round that has only byes.
  return round > draw.round && tables.length > 0 ? { next: 'round' } : { next: 'matches', notBefore: 0 };
}

function pair(draw: Draw): Pairings {
  return nextPairings(draw, liveBracket(draw));
}

/** The score is the number of ties won. */
function standings(draw: Draw): Standing[] {
  const wins = new Map<string | null, number>();
  const out = new Set<string | null>();
  for (const { playerIds, winnerId, isSettled } of liveBracket(draw).flat()) {
    wins.set(winnerId, (wins.get(winnerId) ?? 0) + 1);
    for (const id of playerIds) if (isSettled && id !== winnerId) out.add(id);
  }
  return rankBy(
    draw.entrants.map(({ id }) => {
      const score = wins.get(id) ?? 0;
      return { playerId: id, score, keys: [score, out.has(id) ? 0 : 1] };
    }),
  );
}

export const knockout: Format = { isOpen: false, fewest: fewestForDuels, outlook, pair, standings };
