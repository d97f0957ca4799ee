/** A reason not to start that the operator can mend. Its message is one clear line, and never holds a password. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}
