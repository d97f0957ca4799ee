/** The errors that any command may answer, with their HTTP status. */
export const commonErrors = {
  invalid_input: 400,
  unauthenticated: 401,
  forbidden: 403,
  banned: 403,
  disabled: 403,
  on_vacation: 403,
  unknown_command: 404,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  maintenance: 503,
  unavailable: 503,
} as const;

const ownErrors = {
  bad_credentials: 401,
  bad_link: 409,
  email_taken: 409,
  name_taken: 409,
  not_registered: 409,
  already_registered: 409,
  sign_in_expired: 409,
  wrong_identity: 409,
  provider_refused: 403,
  provider_unavailable: 503,
  wrong_state: 409,
  no_credit: 409,
  player_not_found: 404,
  device_not_found: 404,
  invitation_not_found: 404,
  report_not_found: 404,
  last_owner: 409,
  code_required: 401,
  bad_code: 401,
  no_factor: 409,
  factor_required: 409,
  administrator_not_found: 404,
  changed_meanwhile: 409,
  change_not_found: 404,
  task_not_found: 404,
  language_not_found: 404,
  language_exists: 409,
  mail_not_found: 404,
  backup_not_found: 404,
  backups_off: 409,
  match_not_found: 404,
  game_unavailable: 409,
  match_full: 409,
  match_over: 409,
  match_not_over: 409,
  not_a_player: 409,
  not_the_host: 409,
  seat_taken: 409,
  bots_not_invited: 409,
  too_few_players: 409,
  player_unavailable: 409,
  not_offered: 409,
  already_started: 409,
  not_started: 409,
  stale_turn: 409,
  not_your_turn: 409,
  illegal_move: 409,
  cannot_blank: 409,
  room_not_found: 404,
  room_full: 409,
  room_locked: 409,
  room_closed: 409,
  removed: 409,
  not_a_member: 409,
  contest_under_way: 409,
  chat_not_found: 404,
  chat_off: 409,
  muted: 409,
  message_not_found: 404,
} as const;

export type CommonErrorCode = keyof typeof commonErrors;
export type OwnErrorCode = keyof typeof ownErrors;
export type ErrorCode = CommonErrorCode | OwnErrorCode;

export const errorStatuses: Readonly<Record<ErrorCode, number>> = { ...commonErrors, ...ownErrors };

/** What is wrong with one part of an input. `path` is dotted, and empty for the input as a whole. */
export interface Problem {
  readonly path: string;
  readonly message: string;
}

export interface ErrorDetails {
  /** With `invalid_input`. */
  readonly problems?: readonly Problem[];
  /** With `illegal_move`, and wherever one code has several causes. */
  readonly reason?: string;
  /** With `rate_limited`, when waiting helps. */
  readonly retryAfterMs?: number;
  /** With `too_large` and `rate_limited`: the limit that was passed. */
  readonly limit?: number;
  readonly [more: string]: unknown;
}

/** An error as it travels. */
export interface ErrorBody {
  readonly code: ErrorCode;
  readonly message: string;
  readonly details?: ErrorDetails;
}

/** An expected "no". It is returned, never thrown, and the session manager puts it into words. */
export class Refusal<Code extends ErrorCode = ErrorCode> {
  readonly code: Code;
  readonly details: ErrorDetails | undefined;

  constructor(code: Code, details?: ErrorDetails) {
    this.code = code;
    this.details = details;
  }
}

export function invalidInput(path: string, message: string): Refusal<'invalid_input'> {
  return new Refusal('invalid_input', { problems: [{ path, message }] });
}
