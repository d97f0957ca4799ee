import type { MessageKey } from '@parlour/messages';
import type { Gesture, GestureGameId } from '../../../../../games/index.ts';

/** What sets one gesture game's page apart from the others'. */
export interface Variant {
  /** Clockwise from the top of the circle, and in the order of their number keys. */
  readonly gestures: readonly Gesture[];
  readonly intro: MessageKey;
  readonly chant: MessageKey;
  /** What every seat shows during the chant. */
  readonly windUp: Gesture | 'salute';
}

export const variants: Readonly<Record<GestureGameId, Variant>> = {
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
