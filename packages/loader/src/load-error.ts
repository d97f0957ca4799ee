const maxLength = 600;

/** A game that cannot be used. Its message is one line. */
export class LoadError extends Error {
  override readonly name = 'LoadError';

  constructor(message: string, options?: ErrorOptions) {
    super(message.replace(/\s+/g, ' ').slice(0, maxLength), options);
  }
}
