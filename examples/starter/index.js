import en from './messages/en.js';
import { rules } from './rules.js';

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <rect width="96" height="96" rx="12" fill="#fdf6e6"/>
  <path d="M15 15h20v20H15zM15 38h20v20H15zM38 38h20v20H38zM38 61h20v20H38zM61 61h20v20H61z" fill="#6b3f26"/>
  <path d="M15 61h20v20H15z" fill="#7d9a3c"/>
</svg>`;

/** @type {typeof rules} */
const game = { ...rules, messages: { en }, icon, board: new URL('./board.js', import.meta.url) };

export default game;
