import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { memory } from './rules.ts';
import { testing } from './testing.ts';

const star = 'M0-11l3.2 7 7.7.9-5.7 5.2 1.5 7.6L0 5.9l-6.7 3.8 1.5-7.6-5.7-5.2 7.7-.9z';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <style>@media (prefers-color-scheme: dark) { rect:first-of-type { fill: #f0e5cd } }</style>
  <rect width="96" height="96" rx="12" fill="#fdf6e6"/>
  <rect x="12" y="12" width="33" height="33" rx="6" fill="#b8422a"/>
  <rect x="51" y="51" width="33" height="33" rx="6" fill="#b8422a"/>
  <rect x="51" y="12" width="33" height="33" rx="6" fill="#21587a"/>
  <rect x="12" y="51" width="33" height="33" rx="6" fill="#21587a"/>
  <path d="M67.5 21l7.5 7.5-7.5 7.5-7.5-7.5zM28.5 60l7.5 7.5-7.5 7.5-7.5-7.5z" fill="none" stroke="#d9c7a0" stroke-width="2"/>
  <path d="${star}" transform="translate(28.5 29)" fill="#fdf6e6"/>
  <path d="${star}" transform="translate(67.5 68)" fill="#fdf6e6"/>
</svg>`;

const game: typeof memory = {
  ...memory,
  messages: { en, fr },
  messageKeys: { prefix: '', name: 'memory.name', tagline: 'memory.tagline' },
  minutes: { min: 2, max: 10 },
  icon,
  board: new URL('./board/index.tsx', import.meta.url),
  testing,
};

export default game;
