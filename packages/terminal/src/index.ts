export type { LocalGame } from './board.ts';
export { type PlayOptions, play } from './play.ts';
export { PlayError } from './play-error.ts';
