// The first game's guide. Each lesson waits until the player has done what it asks.
import { planetName } from '../names.ts';
import type { PlanetView } from '../schemas.ts';
import { planetsToWin } from '../sides.ts';
import type { Ruler } from './host.ts';
import { inRangeOf, ownPlanets, type Selection } from './selection.ts';

interface Progress {
  readonly ruler: Ruler;
  readonly selection: Selection | null;
  readonly own: readonly PlanetView[];
}

interface Lesson {
  /** Its message is `lesson.<name>`, and the control that it is about has it as `data-lesson`. */
  readonly name: string;
  readonly pointsAt?: 'home' | 'prey';
  isDone(progress: Progress): boolean;
}

const hasExpanded = ({ ruler, own }: Progress): boolean =>
  own.length > 1 || ruler.view.fleets.some(({ owner }) => owner === ruler.seat);

const lessons: readonly Lesson[] = [
  { name: 'home', pointsAt: 'home', isDone: ({ selection }) => selection !== null },
  { name: 'factories', pointsAt: 'home', isDone: ({ own }) => own.some(({ queued }) => queued?.factories) },
  { name: 'target', pointsAt: 'prey', isDone: (now) => now.selection?.step === 'send' || hasExpanded(now) },
  { name: 'send', isDone: hasExpanded },
  { name: 'ships', pointsAt: 'home', isDone: ({ own }) => own.some(({ queued }) => queued?.ships) },
  { name: 'research', isDone: ({ ruler }) => ruler.you.researching === 'weapons' },
  { name: 'expand', pointsAt: 'prey', isDone: ({ own }) => own.length >= 4 },
  { name: 'standing', pointsAt: 'home', isDone: ({ own }) => own.some(({ standing }) => standing?.makes === 'ships') },
  { name: 'win', isDone: () => false },
];

export interface Teaching {
  readonly name: string;
  readonly count: number;
  readonly text: string;
  readonly beacon: number | null;
  readonly isDone: boolean;
}

/** The lesson after the first `done`, or null if there are no more. */
export function teach(ruler: Ruler, selection: Selection | null, done: number): Teaching | null {
  const { view, seat, you, t } = ruler;
  const lesson = lessons[done];
  if (!lesson) return null;
  const own = ownPlanets(view, seat);
  const isUntouched = ({ id, owner, ships }: PlanetView): boolean =>
    owner === null && ships !== null && !view.fleets.some(({ to }) => to === id);
  const [prey] = own
    .flatMap(({ id }) => inRangeOf(view, id))
    .filter(isUntouched)
    .sort((a, b) => (a.ships ?? 0) - (b.ships ?? 0));
  const text = t(`lesson.${lesson.name}`, {
    home: planetName(you.home),
    goal: planetsToWin(view.tuning, view.planets.length),
    ticks: view.tuning.holdTicks,
    seconds: ruler.options.tickSeconds,
  });
  const beacon = lesson.pointsAt && { home: you.home, prey: prey?.id }[lesson.pointsAt];
  return {
    name: lesson.name,
    count: lessons.length,
    text,
    beacon: beacon ?? null,
    isDone: lesson.isDone({ ruler, selection, own }),
  };
}
