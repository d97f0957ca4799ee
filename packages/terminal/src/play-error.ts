/** A reason why play cannot begin or go on. Its message is one clear line. */
export class PlayError extends Error {
  override readonly name = 'PlayError';
}
