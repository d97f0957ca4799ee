import { z } from 'zod';

const sixes = [1, 2, 3, 4, 5, 6];
const worth = (bid) => (bid ? bid.count * 10 + bid.face : 0);

/** Even seats against odd ones. Bids rise until someone calls, which wins for their team. It has no board, icon or name. */
export default {
  id: 'auction',
  version: 1,
  seats: { min: 2, max: 4 },
  messages: { en: { stake: 'What is at stake', 'pace.brisk': 'Rather brisk' } },
  schemas: {
    options: z.strictObject({
      stake: z.string().refine((stake) => stake !== 'money', 'Not for money'),
      dicePerPlayer: z.int().min(1).max(5).default(5).describe('More dice make a longer game'),
      pace: z.enum(['gentle', 'brisk']).default('gentle'),
      wildOnes: z.boolean().default(false),
      taunts: z.array(z.string()).default([]),
    }),
  },
  setup: ({ seats, options }) => ({ seats, options, turn: 0, bid: null, caller: null }),
  status({ seats, turn, caller }) {
    const teams = Array.from({ length: seats }, (_, seat) => (seat % 2 ? 'odds' : 'evens'));
    const scores = teams.map((team) => Number(team === teams[caller]));
    return { turn, waitingFor: caller === null ? [turn % seats] : [], scores, teams };
  },
  play: (state, seat, { bid, call }) => ({
    state: { ...state, turn: state.turn + 1, bid: bid ?? state.bid, caller: call ? seat : null },
  }),
  view: ({ seats, options, bid }) => ({
    stake: options.stake,
    dice: sixes.slice(0, options.dicePerPlayer),
    bid,
    counts: Array(seats).fill(options.dicePerPlayer),
  }),
  legalMoves({ bid }) {
    const bids = Array.from({ length: 30 }, (_, less) => sixes.map((face) => ({ count: less + 1, face }))).flat();
    return [...bids.filter((next) => worth(next) > worth(bid)).map((next) => ({ bid: next })), { call: true }];
  },
};
