import type { ErrorCode } from '@parlour/protocol';

/** What sessions need from the rest of the server. They import none of it: compose.ts hands it in. */
export interface SessionDependencies {
  readonly traffic: Traffic;
  readonly i18n: Translator;
  readonly logger: FailureLog;
  readonly metrics: {
    recordCommand(session: string, command: string | null, outcome: string, durationMs: number): void;
  };
  /** Tells a passing outage, which answers `unavailable`, from a bug, which answers `internal`. */
  isOutage(error: unknown): boolean;
  /** Check each answer against its command's declaration. Too slow for production; tests turn it on. */
  readonly checkAnswers: boolean;
}

interface Traffic {
  readonly enabled: boolean;
  /** Counts one command. Gives 0, or the milliseconds until the caller may send another. */
  takeCommand(identityId: string | null, address: string): Promise<number>;
  socketsPerAddress(): number;
  socketsPerIdentity(): number;
}

export interface Translator {
  negotiate(acceptLanguage: string | undefined): string;
  translate(language: string, key: `error.${ErrorCode}`, values?: Record<string, string>): string;
}

interface FailureLog {
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}
