import type { Moment, Played, Random, Rules, Status, Table, Tunable, Viewer } from 'parlour/game';
import { leastCount, legalMoves, matching, seatAfter, startingDice, sum } from './bids.ts';
import { bot } from './bot.ts';
import { chanceOfFace } from './odds.ts';
import type { Bid, Call, Hand, LiarsDiceMove, LiarsDiceOptions, LiarsDiceView } from './schemas.ts';
import { schemas } from './schemas.ts';

const timer = { unit: 'seconds', min: 1, max: 600 };
const tunables = {
  introSeconds: {
    ...timer,
    description: "Time to read how to play, added to each seat's first turn.",
    default: 10,
    min: 0,
  },
  bidSeconds: { ...timer, description: 'Time to bid or call.', default: 45 },
  awaySeconds: {
    ...timer,
    description: 'Time to bid or call, for a seat that let its last turn run out.',
    default: 10,
  },
  revealSeconds: { ...timer, description: 'How long the dice are shown after a call.', default: 6 },
} satisfies Record<string, Tunable>;

type Tuned = keyof typeof tunables;

export interface State {
  readonly turn: number;
  readonly round: number;
  readonly hands: readonly Hand[];
  readonly bids: LiarsDiceView['bids'];
  /** After a call, the seat that lost it. */
  readonly toMove: number;
  /** The call that ended this round, and the hands before one of them lost a die. */
  readonly shown: { readonly call: Call; readonly hands: readonly Hand[] } | null;
  readonly out: readonly number[];
  readonly away: readonly number[];
  readonly options: LiarsDiceOptions;
  readonly tuning: Readonly<Record<Tuned, number>>;
}

function roll(count: number, random: Random): Hand {
  return Array.from({ length: count }, () => 1 + random(6)).sort();
}

function countsOf({ hands }: State): number[] {
  return hands.map((hand) => hand.length);
}

/** The last call ends the match at once, so that nothing done while its dice are shown can change the ranks. */
function phaseOf({ hands, out, shown }: State): LiarsDiceView['phase'] {
  if (out.length >= hands.length - 1) return 'over';
  return shown ? 'reveal' : 'bidding';
}

function standingBid({ bids }: State): Bid | null {
  const last = bids.at(-1);
  return last ? { count: last.count, face: last.face } : null;
}

function lengthened(seconds: number, { options }: State): number {
  return Math.round((seconds * options.timePercent) / 100);
}

function secondsToMove(state: State): number {
  const { round, bids, hands, away, toMove, tuning } = state;
  const reading = round === 1 && bids.length < hands.length ? tuning.introSeconds : 0;
  return lengthened(reading + (away.includes(toMove) ? tuning.awaySeconds : tuning.bidSeconds), state);
}

function newRound(state: State, random: Random): State {
  const counts = countsOf(state);
  return {
    ...state,
    turn: state.turn + 1,
    round: state.round + 1,
    hands: counts.map((count) => roll(count, random)),
    bids: [],
    toMove: counts[state.toMove] ? state.toMove : seatAfter(state.toMove, counts),
    shown: null,
  };
}

function raise(state: State, bid: Bid): State {
  const { turn, bids, toMove: seat } = state;
  return { ...state, turn: turn + 1, bids: [...bids, { ...bid, seat }], toMove: seatAfter(seat, countsOf(state)) };
}

function call(state: State, { seat: bidder, count, face }: State['bids'][number]): State {
  const { turn, hands, toMove: caller, out, options } = state;
  const found = matching(hands.flat(), face, options.onesWild);
  const loser = found >= count ? caller : bidder;
  return {
    ...state,
    turn: turn + 1,
    hands: hands.map((hand, seat) => (seat === loser ? hand.slice(1) : hand)),
    toMove: loser,
    shown: { call: { caller, bidder, found, loser }, hands },
    out: hands[loser]?.length === 1 ? [...out, loser] : out,
  };
}

/** The move for a seat whose time has run out. It does not look at the seat's dice, so it tells nothing of them. */
function moveUnseen(state: State): State {
  const last = state.bids.at(-1);
  if (!last) return raise(state, { count: 1, face: 2 });
  const expected = sum(countsOf(state)) * chanceOfFace(last.face, state.options.onesWild);
  return last.count + 1 > expected ? call(state, last) : raise(state, { count: last.count + 1, face: last.face });
}

function view(state: State, viewer: Viewer): LiarsDiceView {
  const phase = phaseOf(state);
  return {
    phase,
    round: state.round,
    onesWild: state.options.onesWild,
    dice: (viewer !== null && state.hands[viewer]) || [],
    counts: countsOf(state),
    bid: standingBid(state),
    bids: state.bids,
    toMove: phase === 'bidding' ? state.toMove : null,
    call: state.shown?.call ?? null,
    hands: state.shown?.hands ?? null,
    out: state.out,
    away: state.away,
    introSeconds: state.round === 1 && phase === 'bidding' ? lengthened(state.tuning.introSeconds, state) : 0,
  };
}

export const liarsDice: Rules<State, LiarsDiceMove, LiarsDiceView, LiarsDiceOptions, Tuned> = {
  id: 'liars-dice',
  version: 1,
  seats: { min: 2, max: 8 },
  schemas,
  tunables,
  bot,
  view,
  legalMoves,

  setup({ seats, options, tuning }: Table<LiarsDiceOptions, Tuned>, { random }: Moment): State {
    const hands = Array.from({ length: seats }, () => roll(startingDice, random));
    return { turn: 0, round: 1, hands, bids: [], toMove: 0, shown: null, out: [], away: [], options, tuning };
  },

  status(state: State): Status {
    const { turn, out } = state;
    const scores = countsOf(state);
    // Those still in rank by their dice, which matters only if the match is cut short.
    const ranks = scores.map((own, seat) =>
      own === 0 ? scores.length - out.indexOf(seat) : 1 + scores.filter((other) => other > own).length,
    );
    const standing = { turn, scores, ranks, waitingFor: [] };
    const phase = phaseOf(state);
    if (phase === 'over') return standing;
    if (phase === 'reveal') return { ...standing, seconds: lengthened(state.tuning.revealSeconds, state) };
    return { ...standing, waitingFor: [state.toMove], seconds: secondsToMove(state) };
  },

  play(before: State, seat: number, move: LiarsDiceMove): Played<State> {
    const state = { ...before, away: before.away.filter((other) => other !== seat) };
    const last = state.bids.at(-1) ?? null;
    if ('call' in move) return last ? { state: call(state, last) } : { illegal: 'no_bid' };
    if (move.bid.count > sum(countsOf(state))) return { illegal: 'too_many' };
    if (move.bid.count < leastCount(last, move.bid.face)) return { illegal: 'too_low' };
    return { state: raise(state, move.bid) };
  },

  timeout(state: State, late: readonly number[], { random }: Moment): State {
    return state.shown
      ? newRound(state, random)
      : moveUnseen({ ...state, away: [...new Set([...state.away, ...late])] });
  },

  /** The bids so far counted on the leaver's dice, so the round is rolled again. */
  drop(state: State, seats: readonly number[], { random }: Moment): State {
    const leavers = seats.filter((seat) => !state.out.includes(seat));
    if (leavers.length === 0) return state;
    const hands = state.hands.map((hand, seat) => (leavers.includes(seat) ? [] : hand));
    const without = { ...state, hands, out: [...state.out, ...leavers] };
    return phaseOf(without) === 'bidding' ? newRound(without, random) : without;
  },

  replayView(state: State): LiarsDiceView {
    return { ...view(state, null), hands: (state.shown ?? state).hands };
  },

  testing: {
    options: [{}, { onesWild: false, timePercent: 150 }],
    disguise(state: State, viewer: Viewer, random: Random): State {
      return { ...state, hands: state.hands.map((hand, seat) => (seat === viewer ? hand : roll(hand.length, random))) };
    },
  },
};
