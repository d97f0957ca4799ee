import type { ErrorBody, ErrorCode, ErrorDetails } from '../errors.ts';

/** A command's failure: the server's refusal, or `unavailable` when no answer could be had. */
export class CommandError extends Error implements ErrorBody {
  override readonly name = 'CommandError';
  readonly code: ErrorCode;
  readonly details?: ErrorDetails;

  constructor({ code, message, details }: ErrorBody, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.details = details;
  }
}

const whyUnanswered = {
  closed: 'The connection is closed.',
  network: 'The server could not be reached.',
  queue_full: 'Too many commands are waiting for the server.',
  timeout: 'The server did not answer in time.',
} as const;

export function unanswered(reason: keyof typeof whyUnanswered): ErrorBody {
  return { code: 'unavailable', message: whyUnanswered[reason], details: { reason } };
}
