/** A game's code has broken its contract, or has thrown what is then the `cause`. Nothing was changed. */
export class RulesFault extends Error {
  override readonly name = 'RulesFault';
}
