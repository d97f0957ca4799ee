import type { VNode } from 'preact';
import type { GameListing } from '../game.ts';

const star = 'M0-11l3.2 7 7.7.9-5.7 5.2 1.5 7.6L0 5.9l-6.7 3.8 1.5-7.6-5.7-5.2 7.7-.9z';

function Icon(): VNode {
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <rect width="96" height="96" rx="12" fill="var(--ivory)" />
      <rect x="12" y="12" width="33" height="33" rx="6" fill="var(--piece-red)" />
      <rect x="51" y="51" width="33" height="33" rx="6" fill="var(--piece-red)" />
      <rect x="51" y="12" width="33" height="33" rx="6" fill="var(--piece-blue)" />
      <rect x="12" y="51" width="33" height="33" rx="6" fill="var(--piece-blue)" />
      <path
        d="M67.5 21l7.5 7.5-7.5 7.5-7.5-7.5zM28.5 60l7.5 7.5-7.5 7.5-7.5-7.5z"
        fill="none"
        stroke="var(--ivory-edge)"
        stroke-width="2"
      />
      <path d={star} transform="translate(28.5 29)" fill="var(--ivory)" />
      <path d={star} transform="translate(67.5 68)" fill="var(--ivory)" />
    </svg>
  );
}

export const memory: GameListing = {
  id: 'memory',
  name: 'memory.name',
  tagline: 'memory.tagline',
  Icon,
  load: async () => (await import('./client.ts')).client,
};
