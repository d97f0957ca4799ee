import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { empires } from './rules.ts';
import { testing } from './testing.ts';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <rect width="96" height="96" rx="12" fill="#141c40"/>
  <path d="M16 16h0M44 11h0M84 54h0M58 84h0M11 42h0M82 82h0" stroke="#f3ecdc" stroke-width="2.5" stroke-linecap="round"/>
  <circle cx="32" cy="63" r="18" fill="#2f74c0"/>
  <path d="M20 56q6-9 14-6t-2 9-12-3M33 69q7-6 11-1-4 10-11 1" fill="#6cc08a"/>
  <circle cx="32" cy="63" r="23" fill="none" stroke="#ffc857" stroke-width="3.5" stroke-dasharray="19 5.1"/>
  <circle cx="75" cy="21" r="10" fill="#d9805a"/>
  <ellipse cx="75" cy="21" rx="16" ry="4" fill="none" stroke="#f6dfb4" stroke-width="2" transform="rotate(20 75 21)"/>
  <path d="m65 31-16 6 7 3 3 7z" fill="#ffc857"/>
</svg>`;

const game: typeof empires = {
  ...empires,
  messages: { en, fr },
  firstGame: { seats: 2, options: { tickSeconds: 4, lastTick: 75, joinUntil: 0, guide: true } },
  minutes: { min: 30, max: 180 },
  icon,
  testing,
  board: new URL('./board/index.tsx', import.meta.url),
};

export default game;
