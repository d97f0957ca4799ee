export { bundleBoard, bundleRules } from './bundle.ts';
export { home, runsFromSource } from './home.ts';
export { adoptRules, type Game, loadEntry, loadGames } from './load.ts';
export { LoadError } from './load-error.ts';
export { messageKeysOf, messagesOf } from './messages.ts';
