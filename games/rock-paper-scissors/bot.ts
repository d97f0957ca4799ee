import type { Bot, BotSight } from 'parlour/game';
import { pick, type Random } from 'parlour/game';
import { type Answers, bestAnswers, gainOf } from './answers.ts';
import { type Belief, forecast, learn } from './belief.ts';
import type { Gesture } from './circle.ts';
import { boldness, firstNerve, settle } from './nerve.ts';
import type { GestureMove, GestureView } from './schemas.ts';

interface GestureMemory {
  /** How many rounds have been noted. */
  readonly round: number;
  /** By seat: its latest throws, oldest first, with a digit for each place on the circle. */
  readonly throws: readonly string[];
  /** By seat. Only the hard bot has any, and only for the opponents still in. */
  readonly beliefs: readonly (Belief | null)[];
  readonly nerve: number;
  /** For the next round. */
  readonly answers: Answers;
}

/** As checkpoints of Parlour 0.1 hold it. The rest of that memory is of no use now. */
interface EarlierMemory {
  readonly round: number;
  readonly throws: readonly (readonly number[])[];
  readonly nerve: number;
}

type Memory = GestureMemory | EarlierMemory | null;
type Sight = BotSight<GestureView, Memory>;

/** Shared among the seats. Every round rereads them all, so this bounds the time taken as well as the memory. */
const throwsKept = 600;
/** Hard keeps a whole duel, since an opponent that models it may do so too. */
const duelRoundsKept = 1000;
const chanceSteps = 2 ** 32;
const zero = '0'.charCodeAt(0);

function isCurrent(memory: Memory): memory is GestureMemory {
  return memory !== null && 'beliefs' in memory;
}

function placesOf(digits: string): Uint8Array {
  const places = new Uint8Array(digits.length);
  for (let round = 0; round < digits.length; round++) places[round] = digits.charCodeAt(round) - zero;
  return places;
}

function shares(size: number, throws: Uint8Array): number[] {
  return Array.from({ length: size }, (_, place) => throws.filter((own) => own === place).length / throws.length);
}

function noteRound(size: number, sight: Sight, places: readonly (number | null)[]): GestureMemory {
  const { level, seat, view, memory } = sight;
  const opponents = [...places.keys()].filter((other) => other !== seat && !view.dropped.includes(other));
  const isDuel = level === 'hard' && opponents.length === 1;
  const roundsKept = isDuel ? duelRoundsKept : Math.floor(throwsKept / places.length);
  const known = isCurrent(memory) ? memory : null;
  const earlier = isCurrent(memory) ? memory.throws : memory?.throws.map((each) => each.join(''));
  const throws = places.map((place, other) =>
    place === null ? '' : `${earlier?.[other] ?? ''}${place}`.slice(-roundsKept),
  );

  const ours = placesOf(throws[seat] ?? '');
  const beliefs: (Belief | null)[] = places.map(() => null);
  const expected = opponents.map((other) => {
    const theirs = placesOf(throws[other] ?? '');
    if (level !== 'hard') return shares(size, theirs);
    beliefs[other] = learn(known?.beliefs[other] ?? null, { size, theirs, ours }, opponents.length);
    return forecast(beliefs[other], size);
  });

  let nerve = memory?.nerve ?? firstNerve;
  if (known && level === 'hard') {
    const thrown = opponents.map((other) => places[other] ?? 0);
    nerve = settle(nerve, known.answers.edge, gainOf(size, known.answers.places, thrown));
  }
  return { round: view.round, throws, beliefs, nerve, answers: bestAnswers(size, expected) };
}

/** Easy is uniform. Medium answers what each opponent throws most. Hard answers its forecasts, while it has the nerve. */
export function makeBot(circle: readonly Gesture[]): Bot<GestureMove, GestureView, Memory> {
  return {
    instant: true,

    remember(sight: Sight): Memory {
      const { level, view, memory } = sight;
      if (level === 'easy' || view.lastRound === null || view.round === memory?.round) return memory;
      const places = view.lastRound.gestures.map((gesture) => (gesture === null ? null : circle.indexOf(gesture)));
      return noteRound(circle.length, sight, places);
    },

    choose({ level, memory }: Sight, random: Random): GestureMove {
      if (!isCurrent(memory)) return { gesture: pick(circle, random) };
      const { places, edge } = memory.answers;
      const isBold = random(chanceSteps) < chanceSteps * (level === 'hard' ? boldness(memory.nerve, edge) : 1);
      return { gesture: pick(isBold ? circle.filter((_, place) => places.includes(place)) : circle, random) };
    },
  };
}
