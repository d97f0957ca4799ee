// What `parlour game test` and `parlour game dev` use, beyond the public entries.
export { makeRandom, shuffle } from '../random.ts';
export { checkGame, GameCheckError, playSamples } from './check-game.ts';
export { placeOf } from './finding.ts';
export { record, recordingOf } from './recordings.ts';
export { guessMoves } from './samples.ts';
export { type Action, describeAction, describeRejection, inputOf, withPacedBot } from './script.ts';
export { TestTable } from './table.ts';
export { withTimeLimit } from './watcher.ts';
