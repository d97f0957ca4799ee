/**
 * Nerve is how many points the hard bot will still risk on its forecasts. It rises and falls by what following them
 * gains over uniform play, and only a share of it is ever at stake. So, whatever an opponent knows, the bot expects to
 * lose no more than `firstNerve` in a match, plus `leastNerve * mostStaked` a round.
 */
export const firstNerve = 6;
/** Keeps a long lead from being handed back before the bot takes cover. */
const mostNerve = 16;
/** Lets it recover once an opponent is predictable again. */
const leastNerve = 0.002;
const mostStaked = 0.75;

/**
 * The chance of following the forecast, rather than throwing uniformly. `edge` is what the forecast expects that to
 * gain. Little is staked on a small edge, so that bad luck in the first rounds does not end the attack.
 */
export function boldness(nerve: number, edge: number): number {
  return Math.min(1, nerve * Math.min(2 * edge, mostStaked));
}

/** `gain`, from -1 to 1, is what the forecast's answer made over uniform play, whether or not it was thrown. */
export function settle(nerve: number, edge: number, gain: number): number {
  return Math.min(mostNerve, Math.max(leastNerve, nerve + boldness(nerve, edge) * gain));
}
