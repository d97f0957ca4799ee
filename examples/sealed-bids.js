// A whole game, with secrets and simultaneous moves. Parlour adds a board and three levels of bot.
// Try it with `parlour game dev sealed-bids.js`, or serve it with `parlour --games ./sealed-bids.js`.
const cards = [1, 2, 3, 4, 5];
const rules = 'Everyone bids a card in secret. The highest bid that nobody matched wins the prize. Most points wins.';
const without = (list, item) => list.filter((other) => other !== item);

function nextRound(table, prizes, random) {
  const prize = prizes.length > 0 ? prizes[random(prizes.length)] : null;
  return { prize, prizesToCome: without(prizes, prize), ...table, bids: table.hands.map(() => null) };
}

export default {
  id: 'sealed-bids',
  version: 1,
  seats: { min: 2, max: 6 },
  messages: { en: { name: 'Sealed bids', tagline: 'Five cards, five prizes. Outbid them, but only just.', rules } },
  setup: ({ seats }, { random }) =>
    nextRound({ scores: Array(seats).fill(0), hands: Array(seats).fill(cards) }, cards, random),
  status({ prize, hands, bids, scores }) {
    const waitingFor = [...bids.keys()].filter((seat) => prize !== null && bids[seat] === null);
    return { turn: cards.length - hands[0].length, waitingFor, scores };
  },
  legalMoves: ({ hands }, seat) => hands[seat].map((bid) => ({ bid })),
  play(state, seat, { bid }, { random }) {
    const bids = state.bids.with(seat, bid);
    if (bids.includes(null)) return { state: { ...state, bids } };
    const best = Math.max(...bids.filter((card) => bids.indexOf(card) === bids.lastIndexOf(card)));
    const scores = state.scores.map((score, other) => (bids[other] === best ? score + state.prize : score));
    const hands = state.hands.map((hand, other) => without(hand, bids[other]));
    return { state: nextRound({ scores, lastBids: bids, hands }, state.prizesToCome, random) };
  },
  // A player sees that others have bid, but not what. A bot guesses, many times over.
  view: (state, seat) => ({ ...state, bids: state.bids.map((bid, other) => (bid && other !== seat ? '?' : bid)) }),
  imagine: (view, _seat, random) => ({
    ...view,
    bids: view.hands.map((hand, seat) => (view.bids[seat] === '?' ? hand[random(hand.length)] : view.bids[seat])),
  }),
};
