// What the rules, the bots and the board all work out in the same way.
import type { Role, Team, Vote, WerewolfMove, WerewolfView } from './schemas.ts';

export const tableSizes = { min: 5, max: 20 };

/** The least table for each wolf. `npm run balance-werewolf` shows what a change does. */
export const wolfFrom = [5, 8, 15];
export const truceUpTo = 6;

export function wolvesAt(seats: number): number {
  return wolfFrom.filter((least) => seats >= least).length;
}

/** At a small table, a death before anyone has spoken could leave the village a single vote. */
export function hasTruce(seats: number): boolean {
  return seats <= truceUpTo;
}

export function castOf(seats: number): Role[] {
  const wolves = wolvesAt(seats);
  return [...Array(wolves).fill('wolf'), 'seer', 'doctor', ...Array(seats - wolves - 2).fill('villager')];
}

export function teamOf(role: Role): Team {
  return role === 'wolf' ? 'wolves' : 'village';
}

export function living({ alive }: Pick<WerewolfView, 'alive'>): number[] {
  return [...alive.keys()].filter((seat) => alive[seat]);
}

export function isDay({ phase }: Pick<WerewolfView, 'phase'>): boolean {
  return phase === 'day' || phase === 'last-call';
}

export function choiceOf<Made extends Vote>(choices: readonly Made[], seat: number | null): Made | undefined {
  return choices.find((choice) => choice.seat === seat);
}

export function countFor(choices: readonly Vote[], target: number | null): number {
  return choices.filter((choice) => choice.target === target).length;
}

/** The items that share the highest score, in their order. */
export function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const scores = items.map(scoreOf);
  const best = Math.max(...scores);
  return items.filter((_, index) => scores[index] === best);
}

/** Whom these votes remove. Null for a tie, or if most are for nobody. */
export function condemned(votes: readonly Vote[]): number | null {
  const targets = [...new Set(votes.map(({ target }) => target))];
  const [first = null, ...level] = highest(targets, (target) => countFor(votes, target));
  return level.length === 0 ? first : null;
}

/** They are the same for every role, so that neither a list nor a refusal can tell one. */
export function legalMoves(view: WerewolfView, seat: number): WerewolfMove[] {
  const others = living(view).filter((other) => other !== seat);
  if (view.phase === 'night') return others.map((pick) => ({ pick }));
  if (!isDay(view)) return [];
  return [
    ...[...others, null].map((vote) => ({ vote })),
    ...(choiceOf(view.claims, seat) ? [] : others.map((claim) => ({ claim }))),
    ...(view.phase === 'day' ? [{ ready: true }, { ready: false }] : []),
  ];
}
