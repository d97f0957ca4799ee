import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { liarsDice } from './rules.ts';
import { terminal } from './terminal.ts';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <style>@media (prefers-color-scheme: dark) { rect:first-of-type { fill: #f0e5cd } }</style>
  <rect width="96" height="96" rx="12" fill="#fdf6e6"/>
  <g transform="rotate(-20 40 36)">
    <path d="M24 13q16-6 32 0l7 42H17z" fill="#b8422a"/>
    <path d="M22.5 22q17.5 5 35 0" fill="none" stroke="#e0ae4f" stroke-width="4"/>
    <ellipse cx="40" cy="55" rx="23" ry="7" fill="#2b1c10" stroke="#e0ae4f" stroke-width="3"/>
  </g>
  <rect x="57" y="55" width="29" height="29" rx="6" fill="#21587a" transform="rotate(12 71 70)"/>
  <rect x="27" y="66" width="22" height="22" rx="5" fill="#1f5a45"/>
  <path d="M66 61.5h.1M79.5 64.5h.1M71.5 69.5h.1M63.5 74.5h.1M77 77.5h.1M33 82h.1M43 72h.1" stroke="#fdf6e6" stroke-width="5.5" stroke-linecap="round"/>
</svg>`;

const game: typeof liarsDice = {
  ...liarsDice,
  messages: { en, fr },
  minutes: { min: 5, max: 25 },
  icon,
  terminal,
  board: new URL('./board/index.tsx', import.meta.url),
};

export default game;
