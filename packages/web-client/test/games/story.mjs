import { z } from 'zod';

/** Anyone adds a line at any time, until one writes "The end". Latecomers are welcome, and nobody wins. */
export default {
  id: 'story',
  version: 1,
  seats: { min: 3, max: 100 },
  unranked: true,
  messages: { en: { name: 'Tall story', rules: 'Add a line.\nKeep it kind.' } },
  schemas: { move: z.strictObject({ line: z.string().min(1).max(80) }) },
  setup: ({ seats }) => ({ seats, turn: 0, log: [] }),
  status({ seats, turn, log }) {
    const scores = Array(seats).fill(0);
    const open = log.at(-1) === 'The end' ? {} : { mayMove: [...scores.keys()], seconds: 3600 };
    return { turn, waitingFor: [], scores, ...open };
  },
  play: (state, _seat, { line }) => ({ state: { ...state, log: [...state.log, line] } }),
  timeout: (state) => ({ ...state, turn: state.turn + 1 }),
  join: (state) => ({ state: { ...state, seats: state.seats + 1 } }),
  view: ({ log }) => ({ log }),
};
