export { bundlePages } from './dev/pages.ts';
export { startDev } from './dev/server.ts';
export { newGame } from './new-game.ts';
export { type TestFlags, testGame } from './test-game.ts';
export { ToolError } from './tool-error.ts';
