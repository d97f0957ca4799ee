type Status = 'waiting' | 'playing' | 'finished' | 'abandoned';

/** A row of the log, in the table's column order. */
export type InputRow = readonly [
  matchId: string,
  seq: number,
  input: object,
  seat: number | null,
  turn: number | null,
  waitingFor: number,
  deadline: number | null,
];

export interface Nudges {
  readonly turn: number;
  readonly at: number;
  readonly awaited: readonly string[];
  readonly added: readonly string[];
}

export interface NewMatch {
  readonly id: string;
  readonly terms: object;
  readonly createdAt: number;
  readonly status: Status;
  readonly dueAt: number | null;
  /** Codes to try, in order. */
  readonly codes: readonly string[];
  readonly codeHoldMs: number;
  readonly occupants: readonly (object | null)[];
  readonly inputs: readonly InputRow[];
  readonly listed: boolean;
  readonly nudges?: Nudges;
  readonly creatorId?: string;
  readonly requestId?: string;
  /** How many live matches the creator may have. */
  readonly maxLive?: number;
}

export type Opened = { code: string } | { existingId: string } | { tooMany: true };

/** What an append changes beside the log. */
export interface Effects {
  /** Comes with `live`. */
  occupants?: readonly (object | null)[];
  live?: { status: Status; dueAt: number | null };
  ending?: { status: Status; at: number; result: object | null; ratings?: readonly object[] };
  nudges?: Nudges;
  rematch?: NewMatch;
  checkpoint?: { format: number; state: object };
}

export interface MatchesViews {
  'matches.matches': {
    id: string;
    game: string;
    terms: unknown;
    code: string;
    codeHoldMs: number;
    occupants: unknown;
    listed: boolean;
    createdAt: number;
    status: Status;
    endedAt: number | null;
    result: unknown;
  };
  'matches.checkpoints': { matchId: string; seq: number; format: number; state: unknown };
  'matches.inputs': { matchId: string; seq: number; input: unknown; seat: number | null; turn: number | null };
  'matches.holdings': { playerId: string; matchId: string; endedAt: number | null };
  'matches.seats': {
    playerId: string;
    matchId: string;
    seat: number;
    endedAt: number | null;
    game: string;
    status: Status;
    occupants: unknown;
    createdAt: number;
    result: unknown;
    /** Rated or listed. */
    public: boolean;
    awaited: boolean;
    deadline: number | null;
  };
  'matches.scores': {
    matchId: string;
    playerId: string;
    game: string;
    options: unknown;
    score: number;
    endedAt: number;
  };
  'matches.errands': { id: number; playerId: string; heirId: string | null; renamed: boolean };
  'matches.nudges': { matchId: string; playerId: string; turn: number; since: number };
  'matches.codes': { code: string; matchId: string; freeAt: number | null };
}

export interface MatchesProcedures {
  'matches.open': { args: { matches: readonly NewMatch[] }; result: Opened[] };
  'matches.append': {
    args: {
      firsts: readonly InputRow[];
      followers: readonly InputRow[];
      effects: readonly (Effects & { matchId: string })[];
    };
    result: string[];
  };
  'matches.takeDue': {
    args: { now: number; retryAt: number; pausedRetryAt: number; limit: number };
    result: { overdue: string[]; more: boolean };
  };
  'matches.finishErrand': { args: { id: number }; result: null };
  'matches.dropNudge': { args: { matchId: string; playerId: string; turn: number }; result: boolean };
  'matches.freeCodes': { args: { now: number }; result: unknown };
}
