import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { reversi } from './rules.ts';
import { terminal } from './terminal.ts';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <style>@media (prefers-color-scheme: dark) { rect:first-of-type { fill: #f0e5cd } }</style>
  <rect width="96" height="96" rx="12" fill="#fdf6e6"/>
  <rect x="9" y="9" width="78" height="78" rx="6" fill="#38896a"/>
  <path d="M48 9v78M9 48h78" stroke="#1f5a45" stroke-width="2"/>
  <circle cx="28.5" cy="28.5" r="15" fill="#fdf6e6"/>
  <circle cx="67.5" cy="28.5" r="15" fill="#1d1916"/>
  <circle cx="28.5" cy="67.5" r="15" fill="#1d1916"/>
  <g transform="rotate(25 67.5 67.5)">
    <ellipse cx="70" cy="67.5" rx="8" ry="15" fill="#1d1916"/>
    <ellipse cx="66" cy="67.5" rx="8" ry="15" fill="#fdf6e6"/>
  </g>
</svg>`;

const game: typeof reversi = {
  ...reversi,
  messages: { en, fr },
  minutes: { min: 10, max: 20 },
  icon,
  terminal,
  board: new URL('./board/index.tsx', import.meta.url),
};

export default game;
