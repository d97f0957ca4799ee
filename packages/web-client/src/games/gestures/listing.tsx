import type { MessageKey } from '@parlour/messages';
import type { VNode } from 'preact';
import type { Gesture, GestureGameId } from '../../../../../games/index.ts';
import type { GameListing } from '../game.ts';
import { Drawing } from './picture.tsx';

function PairIcon({ left, right }: { left: Gesture; right: Gesture }): VNode {
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <rect width="96" height="96" rx="12" fill="var(--ivory)" />
      <Drawing pose={left} transform="translate(28 36) rotate(-10) scale(-.58 .58) translate(-50 -50)" />
      <g style={{ '--seat-colour': 'var(--piece-blue)' }}>
        <Drawing pose={right} transform="translate(66 63) rotate(6) scale(.56) translate(-50 -50)" />
      </g>
    </svg>
  );
}

function list(id: GestureGameId, name: MessageKey, tagline: MessageKey, left: Gesture, right: Gesture): GameListing {
  return {
    id,
    name,
    tagline,
    Icon: () => <PairIcon left={left} right={right} />,
    load: async () => (await import('./client.tsx')).createClient(id),
  };
}

export const gestureGames: GameListing[] = [
  list('rock-paper-scissors', 'gestures.classic.name', 'gestures.classic.tagline', 'rock', 'scissors'),
  list('rock-paper-scissors-lizard-spock', 'gestures.five.name', 'gestures.five.tagline', 'lizard', 'spock'),
  list('shield-lunge-counter', 'gestures.fencing.name', 'gestures.fencing.tagline', 'shield', 'counter'),
];
