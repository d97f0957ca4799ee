import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { quips } from './rules.ts';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <style>@media (prefers-color-scheme: dark) { rect:first-of-type { fill: #f0e5cd } }</style>
  <rect width="96" height="96" rx="12" fill="#fdf6e6"/>
  <path d="M52 40h24a11 11 0 0 1 11 11v15a11 11 0 0 1-9 11l3 11-14-11H52a11 11 0 0 1-11-11V51a11 11 0 0 1 11-11z" fill="#21587a"/>
  <path d="M22 10h34a13 13 0 0 1 13 13v22a13 13 0 0 1-13 13H33L16 71l4-13A13 13 0 0 1 9 45V23a13 13 0 0 1 13-13z" fill="#b8422a" stroke="#fdf6e6" stroke-width="3"/>
  <path d="M24 28q5-7 10 0M44 28q5-7 10 0" fill="none" stroke="#fdf6e6" stroke-width="3.5" stroke-linecap="round"/>
  <path d="M25 35h28a14 14 0 0 1-28 0z" fill="#fdf6e6"/>
  <path d="M56 67h.1M66 67h.1M76 67h.1" stroke="#e0ae4f" stroke-width="6" stroke-linecap="round"/>
</svg>`;

const game: typeof quips = {
  ...quips,
  messages: { en, fr },
  minutes: { min: 5, max: 10 },
  icon,
  board: new URL('./board/index.tsx', import.meta.url),
};

export default game;
