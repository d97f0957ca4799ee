/** A game's code has thrown, or broken its contract. Nothing was changed. */
export class RulesFault extends Error {
  override readonly name = 'RulesFault';
}
