import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { ticTacToe } from './rules.ts';
import { terminal } from './terminal.ts';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96" fill="none" stroke-linecap="round">
  <style>@media (prefers-color-scheme: dark) { rect:first-of-type { fill: #f0e5cd } }</style>
  <rect width="96" height="96" rx="12" fill="#fdf6e6"/>
  <path d="M35 10v76M61 10v76M10 35h76M10 61h76" stroke="#d9c7a0" stroke-width="2.5"/>
  <path d="M15 15l13 13m0-13L15 28M42 42l13 13m0-13L42 55M68 68l13 13m0-13L68 81" stroke="#b8422a" stroke-width="4.5"/>
  <g stroke="#21587a" stroke-width="4.5"><circle cx="74.5" cy="21.5" r="7"/><circle cx="21.5" cy="48" r="7"/></g>
</svg>`;

const game: typeof ticTacToe = {
  ...ticTacToe,
  messages: { en, fr },
  messageKeys: { prefix: '', name: 'ticTacToe.name', tagline: 'ticTacToe.tagline' },
  minutes: { min: 1, max: 2 },
  icon,
  terminal,
  board: new URL('./board/index.tsx', import.meta.url),
};

export default game;
