import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { werewolf } from './rules.ts';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <rect width="96" height="96" rx="12" fill="#1b2447"/>
  <circle cx="48" cy="44" r="35" fill="#ffdf94"/>
  <path d="M20 14l18 15h20l18-15 1 32 8 12-10 2 3 8-17 6-13 14-13-14-17-6 3-8-10-2 8-12z" fill="#4a4f63"/>
  <path d="M24 24l9 9-9 6zM72 24l-9 9 9 6z" fill="#b8422a"/>
  <path d="M48 52l13 22-13 14-13-14z" fill="#e8e0d0"/>
  <path d="M27 47l14 5-4 5-7-2zM69 47l-14 5 4 5 7-2z" fill="#ffdf94"/>
  <path d="M42 68h12l-6 8z" fill="#1d1916"/>
</svg>`;

const game: typeof werewolf = {
  ...werewolf,
  messages: { en, fr },
  minutes: { min: 5, max: 30 },
  icon,
  board: new URL('./board/index.tsx', import.meta.url),
};

export default game;
