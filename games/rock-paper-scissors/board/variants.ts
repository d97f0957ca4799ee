import type { Page } from 'parlour/board';
import { beats, type Circle, circles, type Gesture, type GestureGameId } from '../circle.ts';
import type { Pose } from '../drawings.ts';
import type { Round } from '../schemas.ts';

/** What sets one gesture game's page apart from the others'. */
export interface Variant {
  /** Clockwise from the top of the circle, and in the order of their number keys. */
  readonly gestures: readonly Gesture[];
  readonly intro: string;
  readonly chant: string;
  /** What every seat shows during the chant. */
  readonly windUp: Pose;
}

const variants: Readonly<Record<GestureGameId, Variant>> = {
  'rock-paper-scissors': {
    gestures: ['rock', 'paper', 'scissors'],
    intro: 'gestures.classic.intro',
    chant: 'gestures.classic.chant',
    windUp: 'rock',
  },
  'rock-paper-scissors-lizard-spock': {
    gestures: ['rock', 'paper', 'scissors', 'spock', 'lizard'],
    intro: 'gestures.five.intro',
    chant: 'gestures.five.chant',
    windUp: 'rock',
  },
  'shield-lunge-counter': {
    gestures: ['shield', 'lunge', 'counter'],
    intro: 'gestures.fencing.intro',
    chant: 'gestures.fencing.chant',
    windUp: 'salute',
  },
};

export function variantOf(game: string): Variant {
  return variants[game as GestureGameId];
}

export interface Win {
  readonly winner: Gesture;
  readonly loser: Gesture;
  /** The key of a whole sentence, since a verb alone would not translate. */
  readonly reason: string;
}

function defeats(winner: Gesture, loser: Gesture): boolean {
  return Object.values<Circle>(circles).some(
    (circle) =>
      circle.includes(winner) &&
      circle.includes(loser) &&
      beats(circle.length, circle.indexOf(winner), circle.indexOf(loser)),
  );
}

const allGestures = [...new Set(Object.values(variants).flatMap(({ gestures }) => gestures))];

const wins: readonly Win[] = allGestures.flatMap((winner) =>
  allGestures
    .filter((loser) => defeats(winner, loser))
    .map((loser) => ({
      winner,
      loser,
      reason: `gestures.why.${winner}${loser.charAt(0).toUpperCase()}${loser.slice(1)}`,
    })),
);

export function winsAmong(gestures: Round['gestures']): Win[] {
  return wins.filter(({ winner, loser }) => gestures.includes(winner) && gestures.includes(loser));
}

/** The wins in a round that concern a viewer: their own meetings, or all for one who did not throw. */
export function winsFor({ gestures }: Round, viewer: number | null): Win[] {
  const own = viewer === null ? null : gestures[viewer];
  return winsAmong(gestures).filter(({ winner, loser }) => !own || own === winner || own === loser);
}

/** Why a round went as it did. On an odd circle any two unlike gestures have a winner, so no wins means a tie. */
export function explain(round: Round, viewer: number | null, t: Page['t']): string[] {
  const reasons = winsFor(round, viewer).map(({ reason }) => t(reason));
  return reasons.length > 0 ? reasons : [t('gestures.tie')];
}
