import type { Entrant } from './formats/format.ts';
import { formats } from './formats/index.ts';
import type { RoomInputOf } from './inputs.ts';
import { type Contest, isRace, type Member, mayEnter, type Placing, type Table } from './room.ts';

/** The evening's points for each place. Everyone else who took part gets one. */
const pointsByRank = [10, 7, 5, 4, 3, 2];

function entrantOf({ id, bot }: Member): Entrant {
  return { id, active: true, isBot: bot !== undefined };
}

export function begin({ terms, entrants, at }: RoomInputOf<'begin'>, members: readonly Member[]): Contest {
  return {
    ...terms,
    entrants: entrants.flatMap((id) => members.filter((member) => member.id === id).map(entrantOf)),
    round: 0,
    pairings: [],
    byes: [],
    endsAt: terms.durationMs === null ? null : at + terms.durationMs,
    isTimeUp: false,
    changedAt: at,
    placings: null,
  };
}

export function pair(contest: Contest, { round, tables, byes, at }: RoomInputOf<'pair'>): Contest {
  return {
    ...contest,
    round,
    pairings: [...contest.pairings, ...tables.map((table) => ({ ...table, round, outcome: null }))],
    byes: [...contest.byes, ...byes.map((playerId) => ({ round, playerId }))],
    changedAt: at,
  };
}

function withTable(contest: Contest, table: Table, changes: Partial<Table>): Contest {
  return { ...contest, pairings: contest.pairings.map((each) => (each === table ? { ...table, ...changes } : each)) };
}

export function findTable({ pairings }: Contest, matchId: string): Table | undefined {
  return pairings.findLast((table) => table.matchId === matchId && table.outcome === null);
}

export function unseat(contest: Contest, matchId: string, ids: readonly string[]): Contest {
  const table = findTable(contest, matchId);
  if (!table || ids.length === 0) return contest;
  const entrants = contest.entrants.filter(({ id }) => !ids.includes(id));
  return withTable({ ...contest, entrants }, table, { playerIds: table.playerIds.filter((id) => !ids.includes(id)) });
}

export function record(before: Contest, { results, at }: RoomInputOf<'results'>): Contest {
  let contest = { ...before, changedAt: at };
  for (const { matchId, ranks, scores } of results) {
    // The match may have ended before a latecomer reached it.
    contest = unseat(contest, matchId, findTable(contest, matchId)?.playerIds.slice(ranks.length) ?? []);
    const table = findTable(contest, matchId);
    if (table) contest = withTable(contest, table, { outcome: { at, ranks, scores } });
  }
  return contest;
}

/** A latecomer goes to the smallest table that has a seat left. */
function seatLate(contest: Contest, member: Member): Contest {
  const [table] = contest.pairings
    .filter(({ outcome, playerIds }) => outcome === null && playerIds.length < contest.seats.max)
    .sort((one, other) => one.playerIds.length - other.playerIds.length);
  if (!table) return contest;
  const entrants = [...contest.entrants, entrantOf(member)];
  return withTable({ ...contest, entrants }, table, { playerIds: [...table.playerIds, member.id] });
}

/** Follows a member who has come, gone, or changed their mind about sitting out. */
export function follow(contest: Contest, member: Member): Contest {
  const { id } = member;
  const { isOpen } = formats[contest.format];
  const index = contest.entrants.findIndex((entrant) => entrant.id === id);
  const entrant = contest.entrants[index];
  if (entrant) {
    // A closed format has no way back in, so only leaving the room takes an entrant out of it.
    const active = isOpen ? mayEnter(member, contest) : entrant.active && member.present;
    return { ...contest, entrants: contest.entrants.with(index, { ...entrant, active }) };
  }
  if (!mayEnter(member, contest)) return contest;
  if (isOpen) return { ...contest, entrants: [...contest.entrants, entrantOf(member)] };
  return contest.format === 'table' && contest.joinsLate && !isRace(contest) ? seatLate(contest, member) : contest;
}

/** The standings as they are, with the points that each is worth. A contest with no result gives none. */
export function place(contest: Contest): Placing[] {
  const counts = contest.pairings.some(({ outcome }) => outcome !== null);
  const standings = formats[contest.format].standings(contest);
  // Where all are level, as in a game that nobody wins, nobody has earned a winner's points.
  const isLevel = standings.length > 1 && standings.every(({ rank }) => rank === 1);
  return standings.map((standing) => ({
    ...standing,
    points: counts ? ((isLevel ? undefined : pointsByRank[standing.rank - 1]) ?? 1) : 0,
  }));
}
