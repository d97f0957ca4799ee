import { activeIds, cardsOf, fewestForDuels, isUnderWay, sonnebornBerger, sumOver } from './duels.ts';
import type { Draw, Entrant, Format, Outlook, Pairings, Standing } from './format.ts';
import { rankBy } from './standings.ts';

/** Always odd: an odd field takes as many rounds as it has entrants, and an even field one fewer. */
function roundsOf({ entrants }: Draw): number {
  return entrants.length - 1 + (entrants.length % 2);
}

/**
 * The circle method. Two places meet in the round that their sum gives, and the place that would meet itself meets the
 * one outside the circle, which is empty in an odd field. An odd step round the circle gives the first move.
 */
function pair(draw: Draw): Pairings {
  const circle = roundsOf(draw);
  const meetings: (Entrant | undefined)[][] = [];
  for (let place = 0; place < circle; place++) {
    const other = (draw.round - place + circle) % circle;
    const [entrant, outside] = [draw.entrants[place], draw.entrants[circle]];
    if (other === place) meetings.push(draw.round % 2 === 0 ? [entrant, outside] : [outside, entrant]);
    else if (((other - place + circle) % circle) % 2 === 1) meetings.push([entrant, draw.entrants[other]]);
  }
  const present = meetings.map((two) => two.flatMap((entrant) => (entrant?.active ? [entrant.id] : [])));
  return {
    round: draw.round + 1,
    tables: present.filter((ids) => ids.length === 2),
    byes: present.filter((ids) => ids.length === 1).flat(),
  };
}

function outlook(draw: Draw): Outlook {
  if (isUnderWay(draw)) return { next: 'nothing' };
  if (draw.round >= roundsOf(draw) || activeIds(draw).length < 2) return { next: 'end' };
  // Nobody should wait for a round that has only byes.
  return pair(draw).tables.length > 0 ? { next: 'round' } : { next: 'matches', notBefore: 0 };
}

function standings(draw: Draw): Standing[] {
  const cards = cardsOf(draw);
  const [last, ...others] = cards.filter(({ active }) => active);
  // The contest ends early for the last one left, who is owed the rounds that the others have forfeited.
  if (last && others.length === 0) last.score += roundsOf(draw) - draw.round;
  return rankBy(
    cards.map((card) => {
      const amongLevel = sumOver(card, (opponent, points) => (opponent.score === card.score ? points : 0));
      return { playerId: card.id, score: card.score, keys: [card.score, amongLevel, sonnebornBerger(card)] };
    }),
  );
}

export const roundRobin: Format = { isOpen: false, fewest: fewestForDuels, outlook, pair, standings };
