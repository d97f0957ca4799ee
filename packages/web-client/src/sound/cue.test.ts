import { expect, it } from 'vitest';
import { cueFor } from './cue.ts';

const at = (turn, waitingFor, more = {}) => ({ status: 'playing', seat: 0, turn, waitingFor, ...more }) as const;

it.each([
  ['opening a match', undefined, at(3, [0]), null],
  ['a start with my move', at(0, [], { status: 'waiting' }), at(0, [0]), 'turn'],
  ['my move', at(0, [0]), at(1, [1]), 'move'],
  ['their reply', at(1, [1]), at(2, [0]), 'turn'],
  ['a move that I only watch', at(1, [1], { seat: null }), at(2, [0], { seat: null }), 'move'],
  ['the same moment again', at(2, [0]), at(2, [0]), null],
  ['the end', at(4, [0]), at(5, [], { status: 'finished' }), 'end'],
  ['a request for a rematch', at(5, [], { status: 'finished' }), at(5, [], { status: 'finished' }), null],
])('has the right cue for %s', (_what, before, after, cue) => expect(cueFor(before, after)).toBe(cue));
