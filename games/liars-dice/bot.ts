import { type Bot, type BotSight, pick, type Random } from 'parlour/game';
import { faces, leastRaises, matching, seatAfter, sum } from './bids.ts';
import { atLeast, chanceOfFace, combine, plainOdds } from './odds.ts';
import { type Case, Opponent } from './opponent.ts';
import type { Bid, LiarsDiceMove, LiarsDiceView } from './schemas.ts';

type Player = (view: LiarsDiceView, seat: number, random: Random) => LiarsDiceMove;

interface Valued {
  readonly move: LiarsDiceMove;
  readonly value: number;
}

/** Moves within `blur` of the best may be chosen too, so that a bid does not give the hand away. */
function best(moves: readonly Valued[], blur: number, random: Random): LiarsDiceMove {
  const blurred = moves.map(({ move, value }) => ({ move, value: value + (blur * random(1000)) / 1000 }));
  return blurred.reduce((one, other) => (other.value > one.value ? other : one)).move;
}

/** The least raises, and those of a die more. At a large table it skips the counts that nobody would doubt. */
function raisesWorthTrying({ bid, counts, onesWild }: LiarsDiceView): Bid[] {
  const total = sum(counts);
  return leastRaises(bid, total)
    .map(({ count, face }) => ({
      count: Math.max(count, Math.floor(total * chanceOfFace(face, onesWild) * 0.6)),
      face,
    }))
    .flatMap((least) => [least, { ...least, count: least.count + 1 }])
    .filter(({ count }) => count <= total);
}

/** Calls on a rough guess, and otherwise raises in any face. */
const easy: Player = (view, _seat, random) => {
  const raises = raisesWorthTrying(view);
  const isDoubtful = view.bid !== null && 100 * plainOdds(view.bid, view) < random(70);
  return isDoubtful || raises.length === 0 ? { call: true } : { bid: pick(raises, random) };
};

/** Makes the move that is most likely to be right, going by its own dice. */
const medium: Player = (view, _seat, random) => {
  const raises = raisesWorthTrying(view).map((bid) => ({ move: { bid }, value: plainOdds(bid, view) }));
  const calls: Valued[] = view.bid ? [{ move: { call: true }, value: 1 - plainOdds(view.bid, view) }] : [];
  return best([...calls, ...raises], 0.15, random);
};

/** Infers the others' dice from their bids, and weighs each raise by how the next player would answer it. */
const hard: Player = (view, seat, random) => {
  const { bid, dice, counts, onesWild } = view;
  const total = sum(counts);
  const nextSeat = seatAfter(seat, counts);
  const next = new Opponent(view, nextSeat);
  const others = [...counts.keys()]
    .filter((other) => counts[other] && other !== seat && other !== nextSeat)
    .map((other) => new Opponent(view, other).holding());
  /** By face and then by count: the chance of at least so many outside the next player's hand. */
  const elsewhere = faces.map((face) => {
    const spread = others.map(({ spreads }) => spreads[face - 1] ?? []).reduce(combine, [1]);
    const own = matching(dice, face, onesWild);
    return Array.from({ length: total + 1 }, (_, count) => atLeast(count - own, spread));
  });
  // Losing a die is worth -1, and the others share the gain.
  const gain = 1 / (others.length + 1);

  /** The chance that this case comes about and the bid is true. */
  function support({ count, face }: Bid, { spreads }: Case): number {
    const chances = elsewhere[face - 1] ?? [];
    return sum((spreads[face - 1] ?? []).map((chance, held) => chance * (chances[Math.max(0, count - held)] ?? 0)));
  }

  function worthOfStandingBy(own: Bid, given: Case): number {
    return support(own, given) * (1 + gain) - given.chance;
  }

  function worthOfCalling(called: Bid, given: Case): number {
    return gain * given.chance - support(called, given) * (1 + gain);
  }

  /** In a duel the bid comes straight back, to be called or raised again. Otherwise it is someone else's trouble. */
  function worthOfAnswer(answer: Bid, given: Case): number {
    if (others.length > 0) return (gain / 2) * given.chance;
    const raising = Math.max(...leastRaises(answer, total).map((raise) => worthOfStandingBy(raise, given)));
    // A true raise wins nothing unless it is called.
    return Math.max(worthOfCalling(answer, given), Math.min(raising, raising / 3));
  }

  function worthOfRaising(raise: Bid): number {
    const answers = leastRaises(raise, total);
    const [called, ...raised] = next.answers(raise, answers);
    return (
      worthOfStandingBy(raise, called) + sum(raised.map((given, place) => worthOfAnswer(answers[place] as Bid, given)))
    );
  }

  const raises = raisesWorthTrying(view).map((raise) => ({ move: { bid: raise }, value: worthOfRaising(raise) }));
  const calls: Valued[] = bid ? [{ move: { call: true }, value: worthOfCalling(bid, next.holding()) }] : [];
  return best([...calls, ...raises], 0.08 * gain, random);
};

export const bot: Bot<LiarsDiceMove, LiarsDiceView, unknown> = {
  choose({ level, view, seat }: BotSight<LiarsDiceView>, random: Random): LiarsDiceMove {
    return { easy, medium, hard }[level](view, seat, random);
  },
};
