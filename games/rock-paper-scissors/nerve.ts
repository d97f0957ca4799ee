/**
 * Nerve is how many points the hard bot will still risk on its forecasts. It rises and falls by what following them
 * gains over uniform play, and only a share of it is ever at stake. So, whatever an opponent knows, the bot expects to
 * lose no more than `firstNerve` in a match, plus `leastNerve / fullNerve` a round.
 */
export const firstNerve = 4;
/** From here up, the forecast is always followed. */
const fullNerve = 3;
/** Keeps a long lead from being handed back before the bot takes cover. */
const mostNerve = 16;
/** Lets it recover once an opponent is predictable again. */
const leastNerve = 0.005;

/** The chance of following the forecast, rather than throwing uniformly. */
export function boldness(nerve: number): number {
  return Math.min(1, nerve / fullNerve);
}

/** `gain`, from -1 to 1, is what the forecast's answer made over uniform play, whether or not it was thrown. */
export function settle(nerve: number, gain: number): number {
  return Math.min(mostNerve, Math.max(leastNerve, nerve + boldness(nerve) * gain));
}
