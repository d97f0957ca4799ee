import type { VNode } from 'preact';
import type { GameListing } from '../game.ts';

const [gap, red, blue] = ['var(--ivory-edge)', 'var(--piece-red)', 'var(--piece-blue)'];
const rows = [
  [gap, gap, gap, red],
  [gap, gap, red, blue],
  [gap, red, blue, red],
  [red, blue, blue, blue],
];

function Icon(): VNode {
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <rect width="96" height="96" rx="12" fill="var(--ivory)" />
      {rows.map((fills, row) =>
        fills.map((fill, column) => (
          <circle key={`${row},${column}`} cx={18 + 20 * column} cy={18 + 20 * row} r="8" fill={fill} />
        )),
      )}
      <path d="M18 78L78 18" stroke="var(--brass)" stroke-width="3.5" stroke-linecap="round" />
    </svg>
  );
}

export const fourInARow: GameListing = {
  id: 'four-in-a-row',
  name: 'fourInARow.name',
  tagline: 'fourInARow.tagline',
  Icon,
  load: async () => (await import('./client.ts')).client,
};
