import { type Random, shuffle } from '@parlour/engine';
import { activeIds, type Card, cardsOf, fewestForDuels, isUnderWay, sonnebornBerger, sumOver } from './duels.ts';
import type { Draw, Format, Outlook, Pairings, Standing } from './format.ts';
import { cheapestPairs, countMeetings, lastResort, mismatch, seatPairs } from './matching.ts';
import { rankBy } from './standings.ts';

/** Each earlier meeting weighs a little more than a gap of two points. */
const rematchCost = 80;

/** Bots meet only people, or they would play each other without end. */
const botsCost = 4 * lastResort;

function areBots({ entrants }: Draw): (ids: readonly string[]) => boolean {
  const bots = new Set(entrants.filter(({ isBot }) => isBot).map(({ id }) => id));
  return (ids) => ids.every((id) => bots.has(id));
}

function freeIds(draw: Draw): string[] {
  const busy = new Set(draw.pairings.filter(({ outcome }) => outcome === null).flatMap(({ playerIds }) => playerIds));
  return activeIds(draw).filter((id) => !busy.has(id));
}

function outlook(draw: Draw): Outlook {
  if (draw.isTimeUp) return { next: isUnderWay(draw) ? 'nothing' : 'end' };
  const free = freeIds(draw);
  if (free.length < 2 || areBots(draw)(free)) return { next: 'nothing' };
  if (draw.round === 0) return { next: 'round' };
  // Among three or more, there is always a way to part two who have just met.
  if (free.length > 2 || !isUnderWay(draw)) return { next: 'matches', notBefore: 0 };
  const [last, otherLast] = free.map((id) => draw.pairings.findLast(({ playerIds }) => playerIds.includes(id)));
  return { next: 'matches', notBefore: last?.outcome && last === otherLast ? last.outcome.at + draw.pauseMs : 0 };
}

function haveJustMet(one: Card, other: Card): boolean {
  return one.opponents.at(-1) === other && other.opponents.at(-1) === one;
}

function pair(draw: Draw, _now: number, random: Random): Pairings {
  const free = new Set(freeIds(draw));
  const cards = cardsOf(draw).filter(({ id }) => free.has(id));
  const field = shuffle(cards, random).sort((one, other) => other.score - one.score);
  const meetings = countMeetings(field);
  const latest = Math.max(...field.map(({ freeSince }) => freeSince));
  const onlyBots = areBots(draw);
  const pairs = cheapestPairs(field, (one, other) => {
    const card = field[one] as Card;
    const opponent = field[other];
    // The one who is left over is among the last to have finished, unless that forces a rematch.
    if (!opponent) return card.freeSince < latest ? lastResort : 0;
    if (onlyBots([card.id, opponent.id])) return botsCost;
    return haveJustMet(card, opponent) ? 2 * lastResort : meetings(one, other) * rematchCost + mismatch(card, opponent);
  });
  return { round: draw.round + 1, tables: seatPairs(field, pairs).filter((ids) => !onlyBots(ids)), byes: [] };
}

function standings(draw: Draw): Standing[] {
  return rankBy(
    cardsOf(draw).map((card) => {
      const wins = sumOver(card, (_, points) => Math.floor(points));
      return { playerId: card.id, score: card.score, keys: [card.score, wins, sonnebornBerger(card)] };
    }),
  );
}

export const arena: Format = { isOpen: true, fewest: fewestForDuels, outlook, pair, standings };
