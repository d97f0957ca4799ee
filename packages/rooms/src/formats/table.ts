import { activeIds, isUnderWay } from './duels.ts';
import type { Draw, Format, Outlook, Pairings, Seats, Standing } from './format.ts';
import { type Merit, pointsOf, rankBy } from './standings.ts';

function fewest({ min }: Seats): number {
  return Math.max(2, min);
}

function outlook(draw: Draw): Outlook {
  if (isUnderWay(draw)) return { next: 'nothing' };
  return { next: draw.round > 0 || activeIds(draw).length < fewest(draw.seats) ? 'end' : 'round' };
}

function pair(draw: Draw): Pairings {
  const { min, max } = draw.seats;
  const ids = activeIds(draw);
  const count = Math.min(Math.ceil(ids.length / max), Math.floor(ids.length / min));
  const seated = ids.slice(0, count * max);
  const tables = Array.from({ length: count }, (_, table) => seated.filter((_, place) => place % count === table));
  return { round: 1, tables, byes: ids.slice(seated.length) };
}

function standings(draw: Draw): Standing[] {
  const isRace = draw.seats.max === 1;
  const merits = new Map<string, Merit>();
  for (const { id } of draw.entrants) merits.set(id, { playerId: id, score: 0, keys: [-Infinity, -Infinity] });
  for (const { playerId } of draw.byes) merits.set(playerId, { playerId, score: 1, keys: [1, -1] });
  for (const { playerIds, outcome } of draw.pairings) {
    if (outcome === null) continue;
    playerIds.forEach((playerId, seat) => {
      const score = isRace ? (outcome.scores[seat] ?? 0) : pointsOf(outcome, seat);
      merits.set(playerId, { playerId, score, keys: [score, -(outcome.ranks[seat] ?? Infinity)] });
    });
  }
  return rankBy([...merits.values()]);
}

export const table: Format = { isOpen: false, fewest, outlook, pair, standings };
