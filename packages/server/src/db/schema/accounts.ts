interface Profile {
  name: string;
  kind: 'guest' | 'account' | 'bot';
  state: 'active' | 'vacation' | 'disabled' | 'banned';
  language: string | null;
}

export interface AccountsViews {
  'accounts.players': Profile & { id: string };
  'accounts.sessions': Profile & { sessionId: string; tokenHash: string; playerId: string };
}

export interface AccountsProcedures {
  'accounts.startGuest': {
    args: {
      playerId: string;
      name: string;
      language: string | null;
      sessionId: string;
      tokenHash: string;
      now: number;
    };
    result: 'started';
  };
}
