import type { Status } from '../rules.ts';
import type { Simulation } from './simulation.ts';

// A win is worth a little less for each step that it is away, and a loss a little more.
const patience = 0.998;
// Between games that end in the same place, the better score counts for this much.
const leadWeight = 0.05;

function rivalsOf({ scores, teams }: Status, seat: number): number[] {
  return [...scores.keys()].filter((other) => (teams ? teams[other] !== teams[seat] : other !== seat));
}

function teamScore({ scores, teams }: Status, seat: number): number {
  if (!teams) return scores[seat] ?? 0;
  return scores.reduce((sum, score, other) => (teams[other] === teams[seat] ? sum + score : sum), 0);
}

/** From 0 for last to 1 for a win. Half is for each rival beaten, and half for beating them all. Null with no rivals. */
export function placeOf(status: Status, seat: number): number | null {
  const merit = (of: number): number => (status.ranks ? -(status.ranks[of] ?? 0) : (status.scores[of] ?? 0));
  const own = merit(seat);
  const duels = rivalsOf(status, seat).map((rival) => (1 + Math.sign(own - merit(rival))) / 2);
  if (duels.length === 0) return null;
  return (duels.reduce((sum, duel) => sum + duel) / duels.length + Math.min(...duels)) / 2;
}

function leadOf(status: Status, seat: number): number {
  const rivals = rivalsOf(status, seat);
  return teamScore(status, seat) - rivals.reduce((sum, rival) => sum + teamScore(status, rival) / rivals.length, 0);
}

/** Says what the end of a playout is worth to a seat, from 0 to 1. */
export class Judge {
  /** By seat. Scores have no scale of their own, so a lead is measured against the others of this search. */
  private readonly leads: { least: number; most: number }[] = [];

  worth(game: Simulation, seat: number): number {
    const lead = this.worthOfLead(game.status, seat);
    const place = game.isOver ? placeOf(game.status, seat) : null;
    const worth = place === null ? lead : (1 - leadWeight) * place + leadWeight * lead;
    return 0.5 + (worth - 0.5) * patience ** game.steps;
  }

  /** All there is to go by in a game that has not ended, or has no rivals. No lead is as good as a win. */
  private worthOfLead(status: Status, seat: number): number {
    const lead = leadOf(status, seat);
    const seen = this.leads[seat];
    const least = Math.min(lead, seen?.least ?? lead);
    const most = Math.max(lead, seen?.most ?? lead);
    this.leads[seat] = { least, most };
    return least === most ? 0.5 : 0.1 + (0.8 * (lead - least)) / (most - least);
  }
}
