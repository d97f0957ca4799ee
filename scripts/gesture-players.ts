// Programs that play rock-paper-scissors, written from descriptions of the well-known methods. Rock is 0, and each
// place beats the one before it.
import type { Random } from '../packages/engine/src/random.ts';

/** Called once for each round of one match, with both sides' throws so far. */
export type Player = (own: readonly number[], other: readonly number[], random: Random) => number;
export type NewPlayer = () => Player;
/** How a round reads, as a number below 10. */
type Reading = (own: readonly number[], other: readonly number[], round: number) => number;

const places = [0, 1, 2];
const turn = (place: number, steps: number): number => (place + steps + 300) % 3;
const resultOf = (own: number, other: number): number => turn(own, 1 - other) - 1;
const last = (throws: readonly number[], back = 1): number => throws.at(-back) ?? 0;
const happens = (chance: number, random: Random): boolean => random(1000) < 1000 * chance;

const theirs: Reading = (_, other, round) => other[round] ?? 0;
const mine: Reading = (own, _, round) => own[round] ?? 0;
const pairs: Reading = (own, other, round) => 3 * (own[round] ?? 0) + (other[round] ?? 0);
const readings = [theirs, mine, pairs];

function highest(values: readonly number[], random: Random): number {
  const most = Math.max(...values);
  const best = places.filter((place) => values[place] === most);
  return best[best.length === 1 ? 0 : random(best.length)] ?? 0;
}

function answer(counts: readonly number[], random: Random): number {
  const leads = places.map((place) => (counts[turn(place, -1)] ?? 0) - (counts[turn(place, 1)] ?? 0));
  return highest(leads, random);
}

function draw(odds: readonly number[], random: Random): number {
  const [rock = 0, paper = 0, scissors = 0] = odds;
  const point = (random(10_000) / 10_000) * (rock + paper + scissors);
  return point < rock ? 0 : point < rock + paper ? 1 : 2;
}

function stateless(player: Player): NewPlayer {
  return () => player;
}

const uniform = stateless((_, __, random) => random(3));

/** Throws at random with this chance. */
function noisy(chance: number, newPlayer: NewPlayer): NewPlayer {
  return () => {
    const player = newPlayer();
    return (own, other, random) => {
      const place = player(own, other, random);
      return happens(chance, random) ? random(3) : place;
    };
  };
}

/** Throws at random while it is this far behind. */
function wary(deficit: number, newPlayer: NewPlayer): NewPlayer {
  return () => {
    const player = newPlayer();
    let lead = 0;
    return (own, other, random) => {
      lead += resultOf(last(own), last(other));
      const place = player(own, other, random);
      return lead < -deficit ? random(3) : place;
    };
  };
}

/** Beats what its opponent would throw by this method. */
function mirrored(newPlayer: NewPlayer): NewPlayer {
  return () => {
    const player = newPlayer();
    return (own, other, random) => turn(player(other, own, random), 1);
  };
}

/** Repeats a sequence in which every run of this length comes once. */
function deBruijn(length: number): NewPlayer {
  let digits = '0'.repeat(length);
  while (digits.length < 3 ** length)
    digits += [2, 1, 0].find((next) => !digits.includes(digits.slice(1 - length) + next));
  return stateless((own) => Number(digits[own.length % digits.length]));
}

/** Throws what it has thrown least, or makes the shift that it has made least. */
function leveller(ofShifts: boolean): NewPlayer {
  return () => {
    const owed = [0, 0, 0];
    return (own, _, random) => {
      const done = turn(last(own), ofShifts ? -last(own, 2) : 0);
      owed[done] = (owed[done] ?? 0) - 1;
      return turn(highest(owed, random), ofShifts ? last(own) : 0);
    };
  };
}

/** Leans to one step from an origin, and the leaning wanders. */
function drifter(originOf: (own: number, other: number) => number): NewPlayer {
  return () => {
    let odds = [0, 0, 0];
    return (own, other, random) => {
      odds = odds.map((value) => 0.98 * value + (random(21) - 10) / 50);
      return turn(draw(odds.map(Math.exp), random), originOf(last(own), last(other)));
    };
  };
}

/** Gives the counts of what its opponent threw after the rounds that read like the last `order`. */
function newCounts(reading: Reading, order: number, decay: number): (...given: Parameters<Player>) => number[] {
  const table = new Map<number, number[]>();
  let counts = [0, 0, 0];
  return (own, other) => {
    for (const place of places) counts[place] = decay * (counts[place] ?? 0) + Number(place === other.at(-1));
    let key = 1;
    for (let round = Math.max(0, own.length - order); round < own.length; round++)
      key = 10 * key + reading(own, other, round);
    counts = table.get(key) ?? [0, 0, 0];
    table.set(key, counts);
    return counts;
  };
}

function counter(reading: Reading, order: number, decay = 1): NewPlayer {
  return () => {
    const count = newCounts(reading, order, decay);
    return (own, other, random) => answer(count(own, other, random), random);
  };
}

/** Beats what followed the latest of the longest earlier runs that read like the present. */
function matcher(reading: Reading, longest: number, window = 1000): NewPlayer {
  return () => {
    const symbols = new Uint8Array(1000);
    return (own, other, random) => {
      const now = own.length - 1;
      symbols[now] = reading(own, other, now);
      let best = 0;
      let sequel = -1;
      for (let end = now - 1; end >= Math.max(0, now - window) && best < longest; end--) {
        let run = 0;
        while (run <= end && run < longest && symbols[end - run] === symbols[now - run]) run++;
        if (run > best) [best, sequel] = [run, other[end + 1] ?? 0];
      }
      return sequel === -1 ? random(3) : turn(sequel, 1);
    };
  };
}

/** Follows whichever adviser has done best, trying each with up to three `turns`. */
function selector(newAdvisers: readonly NewPlayer[], decays: readonly number[], turns: 1 | 3): NewPlayer {
  return () => {
    const advisers = newAdvisers.map((newAdviser) => newAdviser());
    // Each decay has a favourite, and the decay whose favourites have done best is followed.
    const judges = decays.map((decay) => ({
      decay,
      scores: new Float64Array(advisers.length * turns),
      advice: 0,
      lead: 0,
    }));
    let advice: number[] = [];
    return (own, other, random) => {
      const results = advice.map((place) => resultOf(place, last(other)));
      advice = [];
      for (const adviser of advisers) {
        const place = adviser(own, other, random);
        for (let steps = 0; steps < turns; steps++) advice.push(turn(place, steps));
      }
      for (const judge of judges) {
        const { scores, decay } = judge;
        let best = 0;
        for (let index = 0; index < results.length; index++) {
          scores[index] = decay * (scores[index] ?? 0) + (results[index] ?? 0);
          if ((scores[index] ?? 0) > (scores[best] ?? 0)) best = index;
        }
        judge.lead += resultOf(judge.advice, last(other));
        judge.advice = advice[best] ?? 0;
      }
      return judges.reduce((best, judge) => (judge.lead > best.lead ? judge : best)).advice;
    };
  };
}

function bothWays(advisers: readonly NewPlayer[]): NewPlayer[] {
  return [...advisers, ...advisers.map(mirrored)];
}

/** Answers the votes of all earlier rounds, each by how like the present its last few were, and how recent. */
function recaller(reading: Reading, span: number, fading: number): NewPlayer {
  const recency = Array.from({ length: 1000 }, (_, age) => age ** -fading);
  return stateless((own, other, random) => {
    const votes = [0, 0, 0];
    for (let round = Math.max(span, own.length - 300); round < own.length; round++) {
      let likeness = recency[own.length - round] ?? 0;
      for (let back = 1; back <= span; back++)
        if (reading(own, other, round - back) !== reading(own, other, own.length - back)) likeness /= 6;
      const place = other[round] ?? 0;
      votes[place] = (votes[place] ?? 0) + likeness;
    }
    return answer(votes, random);
  });
}

/** Learns what each throw earns after each kind of round, from the throws that it made. */
function reinforcer(reading: Reading, rate: number): NewPlayer {
  return () => {
    const table = Array.from({ length: 9 }, () => [0, 0, 0]);
    let values = [0, 0, 0];
    return (own, other, random) => {
      values[last(own)] = (1 - rate) * (values[last(own)] ?? 0) + rate * resultOf(last(own), last(other));
      values = table[reading(own, other, own.length - 1)] ?? values;
      return highest(values, random);
    };
  };
}

/** Throws each gesture as much as it regrets not having thrown it. */
const regretter: NewPlayer = () => {
  let regrets = [0, 0, 0];
  return (own, other, random) => {
    const got = resultOf(last(own), last(other));
    regrets = regrets.map((regret, place) => Math.max(0, regret + resultOf(place, last(other)) - got));
    return regrets.some(Boolean) ? draw(regrets, random) : random(3);
  };
};

/** Has a shift for each outcome, and now and then takes up others. */
function creatureOfHabit(fickleness: number): NewPlayer {
  return () => {
    let shifts = [2, 1, 0];
    return (own, other, random) => {
      if (happens(fickleness, random)) shifts = places.map(() => random(3));
      return turn(last(own), shifts[resultOf(last(own), last(other)) + 1] ?? 0);
    };
  };
}

const counters = [0, 1, 2, 3].flatMap((order) => [counter(theirs, order), counter(pairs, order)]);
const shiftsOf: Reading = (_, other, round) => turn(other[round] ?? 0, -(other[round - 1] ?? 0));
const iocaineAdvisers = bothWays([counter(theirs, 0), ...readings.map((reading) => matcher(reading, 25))]);

/** To compare the bot with. The second has the ideas of Greenberg, which won the second RoShamBo competition. */
export const yardsticks = {
  'plain mix': selector(counters, [0.98], 1),
  'Greenberg-like': selector(
    [
      uniform,
      ...bothWays([1, 0.95, 0.7].map((decay) => counter(theirs, 0, decay))),
      ...bothWays([...readings, shiftsOf].flatMap((reading) => [1, 2, 4, 25].map((run) => matcher(reading, run)))),
      ...bothWays(readings.flatMap((reading) => [1, 2].map((order) => counter(reading, order)))),
    ],
    [1, 0.99, 0.95, 0.8],
    3,
  ),
} satisfies Record<string, NewPlayer>;

/** The bot was tuned against other players of the first six families, and against none of the last four. */
export const families: Record<string, readonly NewPlayer[]> = {
  Sequences: [
    deBruijn(5),
    stateless((_, __, random) => draw([5, 3, 2], random)),
    stateless((own, _, random) => (own.length % 2 ? turn(last(own), own.length) : random(3))),
  ],
  'Level counts': [
    noisy(0.2, leveller(false)),
    noisy(0.6, leveller(false)),
    noisy(0.4, leveller(true)),
    wary(30, mirrored(leveller(false))),
  ],
  Drifting: [drifter(() => 0), drifter((_, other) => other), drifter((own, other) => own + other)],
  Counting: [counter(theirs, 1), counter(theirs, 4), noisy(0.3, counter(pairs, 2, 0.9)), wary(40, counter(mine, 2))],
  'History matching': [matcher(theirs, 12), noisy(0.2, matcher(pairs, 5)), matcher(pairs, 40, 100)],
  'Iocaine-like': [
    selector([uniform, ...iocaineAdvisers], [1], 3),
    selector(iocaineAdvisers, [0.98, 0.85], 3),
    yardsticks['plain mix'],
  ],
  'Noisy habits': [
    noisy(0.6, creatureOfHabit(0)),
    noisy(0.4, creatureOfHabit(0.03)),
    stateless((own, _, random) =>
      draw(
        places.map((place) => 0.5 ** own.slice(-3).filter((each) => each === place).length),
        random,
      ),
    ),
  ],
  'Reinforcement learning': [noisy(0.1, reinforcer(pairs, 0.2)), noisy(0.1, reinforcer(theirs, 0.05)), regretter],
  'Recall by likeness': [recaller(theirs, 2, 0.5), recaller(pairs, 3, 0.2), noisy(0.2, recaller(theirs, 5, 0))],
  'Greenberg-like': [yardsticks['Greenberg-like']],
};
