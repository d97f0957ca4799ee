export type Standing = 'active' | 'vacation' | 'closed' | 'locked' | 'banned';

export interface StatesViews {
  'states.players': {
    playerId: string;
    kind: 'guest' | 'account' | 'bot';
    state: 'active' | 'vacation' | 'disabled' | 'banned';
    reason: string | null;
    until: number | null;
    lastSeenAt: number;
    name: string;
    email: string | null;
    language: string | null;
    revision: number;
    standing: Standing;
    beforeBan: Standing | null;
    creditMs: number | null;
    creditAt: number;
    warnedAt: number | null;
  };
  'states.changes': {
    id: number;
    playerId: string;
    at: number;
    cause: string;
    fromStanding: Standing;
    toStanding: Standing;
    reason: string | null;
    until: number | null;
    administrator: string | null;
  };
  'states.unseenTurns': {
    matchId: string;
    playerId: string;
    turn: number;
    since: number;
    code: string;
    turnSeconds: number;
    name: string;
    language: string | null;
    email: string | null;
  };
}

export interface StatesProcedures {
  'states.change': {
    args: {
      playerId: string;
      revision: number;
      cause: string;
      from: Standing;
      to: Standing;
      beforeBan: Standing | null;
      reason: string | null;
      until: number | null;
      creditMs: number | null;
      administrator: string | null;
      now: number;
    };
    result: boolean;
  };
  'states.warn': { args: { playerId: string; draft: object; now: number }; result: null };
  'states.settleTurn': {
    args: { matchId: string; playerId: string; turn: number; draft: object | undefined };
    result: null;
  };
}
