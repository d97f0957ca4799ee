import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { fourInARow } from './rules.ts';
import { terminal } from './terminal.ts';

const [gap, red, blue] = ['#d9c7a0', '#b8422a', '#21587a'];
const discs = [
  [gap, gap, gap, red],
  [gap, gap, red, blue],
  [gap, red, blue, red],
  [red, blue, blue, blue],
].flatMap((fills, row) =>
  fills.map((fill, column) => `<circle cx="${18 + 20 * column}" cy="${18 + 20 * row}" r="8" fill="${fill}"/>`),
);

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <style>@media (prefers-color-scheme: dark) { rect:first-of-type { fill: #f0e5cd } }</style>
  <rect width="96" height="96" rx="12" fill="#fdf6e6"/>
  ${discs.join('')}
  <path d="M18 78L78 18" stroke="#e0ae4f" stroke-width="3.5" stroke-linecap="round"/>
</svg>`;

const game: typeof fourInARow = {
  ...fourInARow,
  messages: { en, fr },
  messageKeys: { prefix: '', name: 'fourInARow.name', tagline: 'fourInARow.tagline' },
  minutes: { min: 3, max: 10 },
  icon,
  terminal,
  board: new URL('./board/index.tsx', import.meta.url),
};

export default game;
