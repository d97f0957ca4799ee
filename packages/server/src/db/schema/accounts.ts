interface Player {
  name: string;
  kind: 'guest' | 'account' | 'bot';
  state: 'active' | 'vacation' | 'disabled' | 'banned';
  language: string | null;
}

interface Standing {
  stateReason: string | null;
  stateUntil: number | null;
  revisedAt: number | null;
}

interface Preferences {
  theme: 'system' | 'light' | 'dark';
  sound: boolean;
  turnMail: boolean;
}

interface Device {
  tokenHash: string;
  browser: string | null;
  system: string | null;
}

interface Link {
  tokenHash: string;
  purpose: 'register' | 'address' | 'reset';
  email: string;
  expiresAt: number;
}

interface Profile extends Player, Standing, Preferences {
  id: string;
  nameKey: string | null;
  email: string | null;
  createdAt: number;
  lastSeenAt: number;
  erasedAt: number | null;
}

export interface AccountsViews {
  'accounts.players': Player & { id: string };
  'accounts.profiles': Profile;
  'accounts.credentials': Pick<Player, 'name' | 'language'> & {
    playerId: string;
    email: string;
    passwordHash: string;
    unsubscribeKey: string;
  };
  'accounts.sessions': Player &
    Standing &
    Device & { sessionId: string; playerId: string; createdAt: number; lastUsedAt: number };
  'accounts.links': Link & { playerId: string; name: string | null };
}

type NewSession = Device & { id: string };
type Naming = { name: string; nameKey: string };
type OnPlayer = { playerId: string; now: number };
type OnLink = { tokenHash: string; now: number };
/** The password's hash as it was when it was checked. The procedure refuses if it has changed since. */
type Proven = OnPlayer & { provenHash: string | null };

export interface AccountsProcedures {
  'accounts.startGuest': {
    args: OnPlayer & { name: string; language: string | null; session: NewSession };
    result: 'started';
  };
  'accounts.logIn': {
    args: Proven & { session: NewSession; guestId: string | null; maxDevices: number };
    result: 'done' | 'bad_credentials';
  };
  'accounts.noteUse': { args: OnPlayer & { sessionId: string }; result: null };
  'accounts.closeSessions': { args: OnPlayer & { sessionId: string | null }; result: number };
  'accounts.register': {
    args: OnPlayer & Naming & { email: string; passwordHash: string };
    result: 'done' | 'already_registered' | 'email_taken' | 'name_taken';
  };
  'accounts.offerLink': {
    args: Proven & { link: Link & { name?: string; passwordHash?: string }; mail: object | null };
    result: 'done' | 'changed';
  };
  'accounts.confirmRegistration': { args: OnLink & Naming; result: 'done' | 'bad_link' | 'email_taken' | 'name_taken' };
  'accounts.confirmEmail': { args: OnLink & { mail: object }; result: 'done' | 'bad_link' | 'email_taken' };
  'accounts.setEmail': {
    args: Proven & { email: string; mail: object };
    result: 'done' | 'bad_credentials' | 'email_taken';
  };
  'accounts.setPassword': {
    args: Proven & { passwordHash: string; keptSessionId: string; mail: object };
    result: 'done' | 'bad_credentials';
  };
  'accounts.resetPassword': {
    args: OnLink & { passwordHash: string; session: NewSession; guestId: string | null };
    result: 'done' | 'bad_link';
  };
  'accounts.rename': { args: OnPlayer & Naming; result: 'done' | 'name_taken' | 'player_not_found' };
  'accounts.setPreferences': {
    args: OnPlayer & { preferences: { [Name in keyof Preferences]?: Preferences[Name] | undefined } };
    result: null;
  };
  'accounts.exportPlayer': {
    args: { playerId: string; maxMatches: number; maxMoves: number };
    result: Record<string, unknown> | null;
  };
  'accounts.erasePlayer': { args: Proven; result: 'done' | 'bad_credentials' };
  'accounts.clearGuests': { args: { before: number; limit: number; now: number }; result: number };
  'accounts.clearExpired': { args: { idleBefore: number; limit: number; now: number }; result: number };
}
