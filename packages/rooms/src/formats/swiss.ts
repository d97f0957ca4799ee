import { type Random, shuffle } from '@parlour/engine';
import { activeIds, type Card, cardsOf, fewestForDuels, isUnderWay, sonnebornBerger, sumOver } from './duels.ts';
import type { Draw, Format, Outlook, Pairings, Standing } from './format.ts';
import { avoidDeadEnd } from './look-ahead.ts';
import { cheapestPairs, countMeetings, lastResort, mismatch, seatPairs } from './matching.ts';
import { rankBy } from './standings.ts';

/** Unless the host says, enough to leave one entrant who has won every match. */
function roundsOf({ rounds, entrants }: Draw): number {
  return rounds ?? Math.ceil(Math.log2(entrants.length));
}

function outlook(draw: Draw): Outlook {
  if (isUnderWay(draw)) return { next: 'nothing' };
  return { next: draw.round >= roundsOf(draw) || activeIds(draw).length < 2 ? 'end' : 'round' };
}

/** The bye goes to a low score, but not to a latecomer, who has come to play. */
function byeCost(card: Card, round: number): number {
  return 64 * (card.opponents.length === 0 ? round : card.score);
}

function pair(draw: Draw, _now: number, random: Random): Pairings {
  const round = draw.round + 1;
  const active = cardsOf(draw).filter((card) => card.active);
  const field = shuffle(active, random).sort((one, other) => other.score - one.score);
  const meetings = countMeetings(field);
  const best = cheapestPairs(field, (one, other) => {
    const card = field[one] as Card;
    const opponent = field[other];
    return meetings(one, other) ** 2 * lastResort + (opponent ? mismatch(card, opponent) : byeCost(card, round));
  });
  const pairs = avoidDeadEnd(best, meetings, roundsOf(draw) - round);
  const byes = pairs.filter(([, other]) => other === field.length).map(([one]) => (field[one] as Card).id);
  return { round, tables: seatPairs(field, pairs), byes };
}

function standings(draw: Draw): Standing[] {
  return rankBy(
    cardsOf(draw).map((card) => {
      const buchholz = sumOver(card, (opponent) => opponent.score);
      return { playerId: card.id, score: card.score, keys: [card.score, buchholz, sonnebornBerger(card)] };
    }),
  );
}

export const swiss: Format = { isOpen: true, fewest: fewestForDuels, outlook, pair, standings };
