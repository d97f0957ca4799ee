import { type Random, shuffle } from 'parlour/game';

export const ballotSize = 8;

/**
 * Gives each voter, in the order of `voters`, up to eight answers and never their own. Every answer is on the same
 * number of ballots. An answer is its place in `authors`, who must be voters, in a random order.
 */
export function dealBallots(authors: readonly number[], voters: readonly number[], random: Random): number[][] {
  const count = authors.length;
  const run = (from: number, length: number): number[] => Array.from({ length }, (_, step) => (from + step) % count);
  const silent = voters.filter((seat) => !authors.includes(seat));
  // Those who wrote nothing take runs of eight, round and round the ring. Their last lap covers this many answers.
  const lastLap = (silent.length * ballotSize) % count;

  function ballotOf(seat: number): number[] {
    const own = authors.indexOf(seat);
    if (count <= ballotSize) return run(0, count).filter((place) => place !== own);
    if (own === -1) return run(silent.indexOf(seat) * ballotSize, ballotSize);
    // An author takes the next eight, but not the eighth if the last lap has shown it once more already.
    return run(own + 1, (own + ballotSize) % count < lastLap ? ballotSize - 1 : ballotSize);
  }

  return voters.map((seat) => shuffle(ballotOf(seat), random));
}
