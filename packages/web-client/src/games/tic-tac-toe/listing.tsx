import type { VNode } from 'preact';
import type { GameListing } from '../game.ts';

function Icon(): VNode {
  return (
    <svg viewBox="0 0 96 96" fill="none" stroke-linecap="round" aria-hidden="true">
      <rect width="96" height="96" rx="12" fill="var(--ivory)" />
      <path d="M35 10v76M61 10v76M10 35h76M10 61h76" stroke="var(--ivory-edge)" stroke-width="2.5" />
      <path
        d="M15 15l13 13m0-13L15 28M42 42l13 13m0-13L42 55M68 68l13 13m0-13L68 81"
        stroke="var(--piece-red)"
        stroke-width="4.5"
      />
      <g stroke="var(--piece-blue)" stroke-width="4.5">
        <circle cx="74.5" cy="21.5" r="7" />
        <circle cx="21.5" cy="48" r="7" />
      </g>
    </svg>
  );
}

export const ticTacToe: GameListing = {
  id: 'tic-tac-toe',
  name: 'ticTacToe.name',
  tagline: 'ticTacToe.tagline',
  Icon,
  load: async () => (await import('./client.ts')).client,
};
