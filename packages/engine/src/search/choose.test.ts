import { expect, test } from 'vitest';
import { makeRandom, shuffle } from '../random.ts';
import type { Rules } from '../rules.ts';
import { chooseMove } from './choose.ts';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, place) => place);

/** A game with no secrets, whose view is its state. */
function openGame<State, Move>(
  seats: number,
  rules: Pick<Rules<State, Move, State>, 'setup' | 'status' | 'play' | 'legalMoves' | 'timeout'>,
): Rules<State, Move, State> {
  const seen = (state: State): State => state;
  return { id: 'open', version: 1, seats: { min: seats, max: seats }, view: seen, imagine: seen, ...rules };
}

/** Take from one heap. Whoever takes the last wins, with their team. */
function nim(heaps: number[], teams = [0, 1]): Rules {
  return openGame<{ heaps: number[]; turn: number }, [heap: number, left: number]>(teams.length, {
    setup: () => ({ heaps, turn: 0 }),
    status: ({ heaps, turn }) => {
      const scores = teams.map(() => 0);
      if (heaps.some(Boolean)) return { turn, waitingFor: [turn % teams.length], scores, teams };
      const ranks = teams.map((team) => (team === teams[(turn - 1) % teams.length] ? 1 : 2));
      return { turn, waitingFor: [], scores, teams, ranks };
    },
    legalMoves: ({ heaps }) => heaps.flatMap((size, heap) => upTo(size).map((left): [number, number] => [heap, left])),
    play: ({ heaps, turn }, _, [heap, left]) => ({ state: { heaps: heaps.with(heap, left), turn: turn + 1 } }),
  });
}

type Throws = readonly (number | null)[];

/** Both choose at once. `payoffs[first][second]` is what the first seat gains, and the second loses. */
function matrix(payoffs: number[][]): Rules<Throws, number, { own: number | null; moved: boolean[] }> {
  return {
    id: 'matrix',
    version: 1,
    seats: { min: 2, max: 2 },
    setup: () => [null, null],
    status: (throws) => {
      const waitingFor = [0, 1].filter((seat) => throws[seat] === null);
      const gain = payoffs[throws[0] ?? -1]?.[throws[1] ?? -1] ?? 0;
      return { turn: waitingFor.length > 0 ? 0 : 1, waitingFor, scores: [gain, -gain] };
    },
    play: (throws, seat, move) => ({ state: throws.with(seat, move) }),
    view: (throws, seat) => ({ own: throws[seat ?? -1] ?? null, moved: throws.map((each) => each !== null) }),
    legalMoves: () => upTo(payoffs.length),
    imagine: ({ own, moved }, seat, random) =>
      moved.map((has, other) => (other === seat ? own : has ? random(payoffs.length) : null)),
  };
}

/** Kuhn poker: a card each from three, and one round of `p` (check or fold) and `b` (bet or call). */
const kuhn: Rules<{ cards: number[]; bets: string }, 'p' | 'b', { card: number | null; bets: string }> = {
  id: 'kuhn',
  version: 1,
  seats: { min: 2, max: 2 },
  setup: (_, { random }) => ({ cards: shuffle([0, 1, 2], random).slice(1), bets: '' }),
  status: ({ cards: [first = 0, second = 0], bets }) => {
    const higher = Math.sign(first - second);
    const gain = { pp: higher, bb: 2 * higher, pbb: 2 * higher, bp: 1, pbp: -1 }[bets] ?? 0;
    return { turn: bets.length, waitingFor: gain ? [] : [bets.length % 2], scores: [gain, -gain] };
  },
  play: ({ cards, bets }, _, move) => ({ state: { cards, bets: bets + move } }),
  view: ({ cards, bets }, seat) => ({ card: cards[seat ?? -1] ?? null, bets }),
  legalMoves: () => ['p', 'b'],
  imagine: ({ card, bets }, seat, random) => {
    const other = ((card ?? 0) + 1 + random(2)) % 3;
    return { cards: [other, other].with(seat, card ?? 0), bets };
  },
};

const lines = ['012', '345', '678', '036', '147', '258', '048', '246'];
const ticTacToe = openGame<string, number>(2, {
  setup: () => '.........',
  status: (board) => {
    const turn = board.replaceAll('.', '').length;
    const scores = ['0', '1'].map((mark) => Number(lines.some((line) => [...line].every((at) => board[+at] === mark))));
    return { turn, scores, waitingFor: turn === 9 || scores.includes(1) ? [] : [turn % 2] };
  },
  legalMoves: (board) => upTo(9).filter((square) => board[square] === '.'),
  play: (board, seat, square) => ({ state: board.slice(0, square) + seat + board.slice(square + 1) }),
});

function choose(rules, state, seat, { level = 'hard', seed = 0, ...thinking } = {}) {
  const sight = { level, seat, view: rules.view(state, seat), memory: null };
  return chooseMove(rules, sight, makeRandom('test', String(seed)), thinking);
}

/** The moves of a bot with a tenth of hard's effort, under several seeds. */
function choices(rules, state, seat, count = 5) {
  return upTo(count).map((seed) => choose(rules, state, seat, { seed, share: 0.1 })?.move);
}

test('a tenth of hard never loses tic-tac-toe, whatever is played against it', () => {
  const seen = new Set();
  const losses = (board, seat) => {
    if (seen.has(seat + board)) return 0;
    seen.add(seat + board);
    const { waitingFor, scores } = ticTacToe.status(board);
    const [mover] = waitingFor;
    if (mover === undefined) return scores[1 - seat];
    const moves =
      mover === seat ? [choose(ticTacToe, board, seat, { share: 0.1 }).move] : ticTacToe.legalMoves(board, mover);
    return moves.reduce((sum, move) => sum + losses(ticTacToe.play(board, mover, move).state, seat), 0);
  };
  expect([0, 1].map((seat) => losses('.........', seat))).toEqual([0, 0]);
});

test('medium takes a win in one, and stops a loss in one', () => {
  for (const seed of upTo(10)) {
    expect(choose(ticTacToe, '00.11....', 0, { level: 'medium', seed })).toEqual({ move: 2 });
    expect(choose(ticTacToe, '0.0.1....', 1, { level: 'medium', seed })).toEqual({ move: 1 });
  }
});

test('each level beats the one below it at nim', () => {
  const rules = nim([3, 4, 6]);
  const share = { hard: 0.2 };
  const wins = (levels) =>
    upTo(10).filter((seed) => {
      let state = rules.setup();
      while (!rules.status(state).ranks) {
        const seat = state.turn % 2;
        const level = levels[(seat + seed) % 2];
        state = rules.play(state, seat, choose(rules, state, seat, { level, seed, share: share[level] }).move).state;
      }
      return rules.status(state).ranks[seed % 2] === 1;
    }).length;
  expect(wins(['hard', 'medium'])).toBeGreaterThanOrEqual(8);
  expect(wins(['medium', 'easy'])).toBeGreaterThanOrEqual(8);
});

test('it plays for its team', () => {
  // Leaving two single sticks wins a duel. With a teammate next, it gives the last stick to the third seat.
  const state = { heaps: [2, 1], turn: 0 };
  expect(choices(nim([], [0, 1]), state, 0)).toEqual(Array(5).fill([0, 1]));
  expect(choices(nim([], [0, 0, 1]), state, 0)).not.toContainEqual([0, 1]);
});

test('at Kuhn poker it calls with the best card and folds the worst', () => {
  expect(choices(kuhn, { cards: [0, 2], bets: 'b' }, 1).join('')).toBe('bbbbb');
  expect(choices(kuhn, { cards: [2, 0], bets: 'b' }, 1).join('')).toBe('ppppp');
});

test('in a simultaneous game it mixes the good moves, and leaves out a bad one', () => {
  // Rock, paper, scissors, and a fourth that loses to them all.
  const payoffs = ['0 -1 1 1', '1 0 -1 1', '-1 1 0 1', '-1 -1 -1 0'].map((row) => row.split(' ').map(Number));
  const moves = choices(matrix(payoffs), [null, null], 0, 60);
  const counts = upTo(4).map((move) => moves.filter((each) => each === move).length);
  expect(Math.min(...counts.slice(0, 3))).toBeGreaterThanOrEqual(10);
  expect(counts[3]).toBe(0);
});

test('alone, it takes the gamble that scores more on average', () => {
  const gamble = (sure) =>
    openGame(1, {
      setup: () => null,
      status: (score) => ({ turn: 0, waitingFor: score === null ? [0] : [], scores: [score ?? 0] }),
      legalMoves: () => ['keep', 'roll'],
      play: (_, __, move, { random }) => ({ state: move === 'keep' ? sure : 1000 * random(6) }),
    });
  expect(new Set(choices(gamble(1500), null, 0))).toEqual(new Set(['roll']));
  expect(new Set(choices(gamble(3500), null, 0))).toEqual(new Set(['keep']));
});

/** A stake may be laid freely in each tick, and pays when the tick ends. There is no last tick. */
const stakes = (payouts) =>
  openGame(2, {
    setup: () => ({ turn: 0, laid: [0, 0], scores: [0, 0] }),
    status: ({ turn, scores }) => ({ turn, scores, waitingFor: [], mayMove: [0], seconds: 5 }),
    legalMoves: () => payouts,
    play: (state, seat, payout) => ({ state: { ...state, laid: state.laid.with(seat, payout) } }),
    timeout: ({ turn, laid, scores }) => ({
      turn: turn + 1,
      laid: [0, 0],
      scores: scores.map((score, seat) => score + laid[seat]),
    }),
  });

test('it looks past a timer in a game that never ends, and passes if every free move is bad', () => {
  const start = stakes([]).setup();
  expect(choices(stakes([-3, 3]), start, 0)).toEqual(Array(5).fill(3));
  expect(choose(stakes([-3]), start, 0, { share: 0.1 })).toBeNull();
});

test.each(['easy', 'hard'])('%s has no move where none is listed', (level) => {
  for (const listed of [null, []]) {
    expect(choose({ ...ticTacToe, legalMoves: () => listed }, '.........', 0, { level })).toBeNull();
  }
});

test('it stops when the clock says so, even within its first playout', () => {
  for (const msPerMove of [1, 1000]) {
    let time = 0;
    const play = (...given) => {
      time += msPerMove;
      return ticTacToe.play(...given);
    };
    const choice = choose({ ...ticTacToe, play }, '.........', 0, { now: () => time });
    expect(upTo(9)).toContain(choice.move);
    expect(time).toBe(Math.max(700, msPerMove));
  }
});

test("a game's own bot is asked at every level", () => {
  const rules = { ...ticTacToe, bot: { choose: ({ level }) => level } };
  expect(choose(rules, '.........', 0, { level: 'easy' })).toEqual({ move: 'easy' });
});
