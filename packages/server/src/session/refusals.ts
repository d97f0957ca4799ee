import { randomUUID } from 'node:crypto';
import { type ErrorBody, type ErrorCode, Refusal } from '@parlour/protocol';

export interface Translator {
  negotiate(acceptLanguage: string | undefined): string;
  translate(language: string, key: `error.${ErrorCode}`, values?: Record<string, string>): string;
}

export interface FailureLog {
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** Turns thrown errors into refusals, and refusals into what the caller reads. */
export class Refusals {
  constructor(
    private readonly i18n: Translator,
    private readonly logger: FailureLog,
    private readonly isOutage: (error: unknown) => boolean,
  ) {}

  /** Logs the error. The caller learns only the id to find it by, and whether it was an outage or a bug. */
  report(error: unknown, context: object): Refusal {
    const request = randomUUID();
    const fields = { err: error, request, ...context };
    if (this.isOutage(error)) {
      this.logger.warn(fields, 'A request failed: the database is unavailable');
      return new Refusal('unavailable', { request });
    }
    this.logger.error(fields, 'A request failed');
    return new Refusal('internal', { request });
  }

  /** In the player's `chosen` language if it is on offer. The fields at fault, which programmers read, stay in English. */
  errorBody({ code, details }: Refusal, browserLanguage: string, chosen?: string | null): ErrorBody {
    const language = chosen ? this.i18n.negotiate(`${chosen},${browserLanguage}`) : browserLanguage;
    const causes = details?.problems?.map(({ path, message }) => (path ? `${path}: ${message}` : message));
    const message = this.i18n.translate(language, `error.${code}`, { problem: causes?.join('; ') ?? code });
    return details ? { code, message, details } : { code, message };
  }
}
