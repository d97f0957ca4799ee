import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { consequences } from './rules.ts';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <style>@media (prefers-color-scheme: dark) { rect:first-of-type { fill: #f0e5cd } }</style>
  <rect width="96" height="96" rx="12" fill="#fdf6e6"/>
  <g fill="none" stroke="#2b1c10" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round">
    <path d="M10 16q4-5 8 0t8 0 8 0M42 16q4-5 8 0t8 0" stroke="#21587a"/>
    <path d="M9 83q14-9 44-9 3-24 14-22t6 22q-3 10-16 10z" fill="#e0ae4f"/>
    <circle cx="36" cy="57" r="20" fill="#b8422a"/>
    <path d="M36 57q6 0 5 6-2 6-10 3-7-4-4-13 5-10 17-5" stroke="#fdf6e6"/>
    <path d="M62 53l-3-10M70 53l4-10M67 61h.1"/>
  </g>
  <path d="M76 39l1-11L89 9l8 5-12 19z" fill="#1f5a45" transform="translate(-2)"/>
</svg>`;

const game: typeof consequences = {
  ...consequences,
  minutes: { min: 5, max: 20 },
  messages: { en, fr },
  icon,
  board: new URL('./board/index.tsx', import.meta.url),
};

export default game;
