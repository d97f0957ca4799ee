import { type ErrorBody, type ErrorCode, errorStatuses } from './errors.ts';

/** The most that a client may send in one frame or one HTTP body. */
export const maxInputBytes = 64 * 1024;
/** How deep the objects and arrays of an input may nest. */
export const maxInputDepth = 32;

export type RequestId = number | string;

export interface RequestFrame {
  readonly id: RequestId;
  readonly command: string;
  /** `{}` when left out. */
  readonly input?: unknown;
}

/** `id` is null when the request's own could not be read. */
export type ReplyFrame =
  { readonly id: RequestId; readonly data: unknown } | { readonly id: RequestId | null; readonly error: ErrorBody };

/** 4000 plus the error's HTTP status: a client reconnects after every close code but 4400 to 4499. */
export function closeCodeOf(code: ErrorCode): number {
  return 4000 + errorStatuses[code];
}
