import type { Bot, BotSight } from 'parlour/game';
import { pick, type Random } from 'parlour/game';
import { bestAnswers, gainOf } from './answers.ts';
import type { Gesture } from './circle.ts';
import { forecast, learn, type Mixture, startMixture } from './mixture.ts';
import { boldness, firstNerve, settle } from './nerve.ts';
import type { GestureMove, GestureView } from './schemas.ts';

interface GestureMemory {
  /** How many rounds have been noted. */
  readonly round: number;
  /** By seat: its latest throws, as places on the circle, oldest first. */
  readonly throws: readonly (readonly number[])[];
  /** By seat. Only the hard bot has any, and only for the opponents still in. */
  readonly mixtures: readonly (Mixture | null)[];
  readonly nerve: number;
}

type Sight = BotSight<GestureView, GestureMemory | null>;

/** Shared among the seats. Every round rereads them all, so this bounds the time taken as well as the memory. */
const throwsKept = 600;
const chanceSteps = 2 ** 32;

function opponentsOf({ seat, view }: Sight): number[] {
  return [...view.scores.keys()].filter((other) => other !== seat && !view.dropped.includes(other));
}

function shares(size: number, throws: readonly number[]): number[] {
  return Array.from({ length: size }, (_, place) => throws.filter((own) => own === place).length / throws.length);
}

/** The places that the bot favours, given what it remembers. */
function favourites(size: number, { throws, mixtures }: GestureMemory, opponents: readonly number[]): number[] {
  const expected = opponents.map((seat) => {
    const mixture = mixtures[seat];
    return mixture ? forecast(mixture, size) : shares(size, throws[seat] ?? []);
  });
  return bestAnswers(size, expected);
}

function noteRound(size: number, sight: Sight, places: readonly (number | null)[]): GestureMemory {
  const { level, seat, view, memory } = sight;
  const roundsKept = Math.floor(throwsKept / places.length);
  const throws = places.map((place, other) =>
    place === null ? [] : [...(memory?.throws[other] ?? []), place].slice(-roundsKept),
  );
  const noted = { round: view.round, throws, mixtures: [], nerve: firstNerve };
  if (level !== 'hard') return noted;

  const opponents = opponentsOf(sight);
  const ours = throws[seat] ?? [];
  const mixtures = throws.map((theirs, other) =>
    opponents.includes(other) ? learn(memory?.mixtures[other] ?? startMixture(size), { size, theirs, ours }) : null,
  );
  if (memory === null) return { ...noted, mixtures };
  const thrown = opponents.map((other) => places[other] ?? 0);
  const gain = gainOf(size, favourites(size, memory, opponents), thrown);
  return { ...noted, mixtures, nerve: settle(memory.nerve, gain) };
}

/** Easy is uniform. Medium answers what each opponent throws most. Hard answers its forecasts, while it has the nerve. */
export function makeBot(circle: readonly Gesture[]): Bot<GestureMove, GestureView, GestureMemory | null> {
  return {
    instant: true,

    remember(sight: Sight): GestureMemory | null {
      const { level, view, memory } = sight;
      if (level === 'easy' || view.lastRound === null || view.round === memory?.round) return memory;
      const places = view.lastRound.gestures.map((gesture) => (gesture === null ? null : circle.indexOf(gesture)));
      return noteRound(circle.length, sight, places);
    },

    choose(sight: Sight, random: Random): GestureMove {
      const { memory } = sight;
      if (memory === null || random(chanceSteps) >= chanceSteps * boldness(memory.nerve)) {
        return { gesture: pick(circle, random) };
      }
      const places = favourites(circle.length, memory, opponentsOf(sight));
      const gestures = circle.filter((_, place) => places.includes(place));
      return { gesture: pick(gestures, random) };
    },
  };
}
