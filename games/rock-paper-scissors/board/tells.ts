export type Moment = 'throw' | 'opening' | 'won' | 'lost' | 'drew';

export interface Habit {
  readonly moment: Moment;
  /** A gesture; or, after a round, `kept`, `up` or `down`. */
  readonly choice: string;
  /** How often the moment came. */
  readonly total: number;
  readonly share: number;
  /** The share of someone who throws at random. */
  readonly chance: number;
}

/** With fewer occasions than this, a share says nothing. */
const enough = 10;
/** In standard deviations. Some fifteen habits are weighed at once, so the usual 2 would often flag a random player. */
const telling = 2.7;

/** Turns the counts of `profile.habits` into shares, for each moment that has come at all. */
export function weighHabits(gestures: readonly string[], counts: Readonly<Record<string, number>>): Habit[] {
  const one = 1 / gestures.length;
  const throws = Object.fromEntries(gestures.map((gesture) => [gesture, one]));
  const changes = { kept: one, up: (1 - one) / 2, down: (1 - one) / 2 };

  function weigh(moment: Moment, chances: Readonly<Record<string, number>>): Habit[] {
    const countOf = (choice: string): number => counts[`${moment}.${choice}`] ?? 0;
    const total = Object.keys(chances).reduce((sum, choice) => sum + countOf(choice), 0);
    if (total === 0) return [];
    return Object.entries(chances).map(([choice, chance]) => {
      return { moment, choice, total, share: countOf(choice) / total, chance };
    });
  }

  return [
    ...(['throw', 'opening'] as const).flatMap((moment) => weigh(moment, throws)),
    ...(['won', 'lost', 'drew'] as const).flatMap((moment) => weigh(moment, changes)),
  ];
}

/** What a player does more often than chance can explain, the plainest first. Null while it is too soon to say. */
export function findTells(habits: readonly Habit[]): Habit[] | null {
  const excess = ({ share, chance, total }: Habit): number =>
    (share - chance) / Math.sqrt((chance * (1 - chance)) / total);
  const measured = habits.filter(({ total }) => total >= enough);
  if (measured.length === 0) return null;
  return measured.filter((habit) => excess(habit) >= telling).sort((a, b) => excess(b) - excess(a));
}
