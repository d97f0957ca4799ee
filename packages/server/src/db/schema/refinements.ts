// What Postgres's catalogue cannot say: the shapes of jsonb, the texts that a procedure returns, which arguments may be
// null, and which computed columns never are. List only what differs from generated.ts; index.ts checks that it fits.
import type { Views } from './generated.ts';

/** PNG files in base64. */
type Logo = Readonly<Record<'banner' | 'icon' | 'largeIcon', string>>;

export interface ViewRefinements {
  'access.domainLists': { domains: string[] };
  'access.places': { playerId: string; placeId: string };
  'accounts.bots': { ownerId: string; state: PlayerState };
  'accounts.credentials': { passwordHash: string; unsubscribeKey: string };
  'accounts.links': { email: string };
  'accounts.pendingAddresses': { email: string; mailProblem: 'delayed' | 'failed' | null };
  'accounts.pendingRegistrations': { email: string; passwordHash: string };
  'accounts.proofs': { hasPassword: boolean; linked: boolean };
  'accounts.players': { state: PlayerState };
  'accounts.profiles': { state: PlayerState };
  'accounts.sessions': { state: PlayerState };
  'administrators.administrators': { privileges: string[]; hasFactor: boolean };
  'administrators.sessions': { privileges: string[]; hasFactor: boolean; recoveryCodesLeft: number };
  'brand.looks': { logo: Logo | null };
  'chat.chats': { mutedIds: readonly string[] };
  'chat.messages': { player: Party | null };
  'chat.wordLists': { masked: string[]; allowed: string[] };
  'clock.readings': { now: number };
  'constants.changes': { edits: readonly { name: string; previous: ConstantValue; value: ConstantValue }[] };
  'constants.settings': { value: ConstantValue };
  'i18n.imports': { changed: number };
  'lobby.tables': { status: 'waiting' | 'playing'; rated: boolean; botAccounts: boolean };
  'logs.components': { name: string };
  'logs.entries': { details: Record<string, unknown> };
  'logs.newErrors': { count: number; lastId: number };
  'matches.matches': { rules: string };
  'matches.seats': { rules: string; public: boolean; awaited: boolean };
  'metrics.gauges': { players: number; sockets: number; matches: number };
  'metrics.points': { latencies: readonly number[] };
  'moderation.players': { idKey: string; nameKey: string };
  'operations.nodes': { settings: Readonly<Record<string, string | null>> };
  'reports.reports': { kind: 'player' | 'bug'; reporter: Party; subject: Party | null };
  'states.changes': { fromStanding: Standing; toStanding: Standing };
  'states.players': { revision: number; standing: Standing; beforeBan: Standing | null; creditAt: number };
  'states.unseenNotices': { message: string; name: string };
  'states.unseenTurns': { turnSeconds: number; name: string };
}

/** Arguments by name, and the result as `returns`. */
export interface ProcedureRefinements {
  'access.invite': { returns: 'done' | 'too_many' };
  'access.setDomains': { domains: readonly string[] };

  'accounts.closeSessions': { sessionId: string | null };
  'accounts.confirmEmail': { mail: object | null; returns: 'done' | 'bad_link' | 'email_taken' };
  'accounts.confirmRegistration': Invited & { returns: Registered | 'bad_link' };
  'accounts.createBot': {
    session: NewSession;
    returns: 'done' | 'not_registered' | 'banned' | 'disabled' | 'name_taken' | 'too_many';
  };
  'accounts.erasePlayer': Proven & { returns: 'done' | 'bad_credentials' };
  'accounts.exportPlayer': { returns: { matches: { omitted: number }; messages: object[] } | null };
  'accounts.logIn': Proven & { session: NewSession; guestId: string | null; returns: 'done' | 'bad_credentials' };
  'accounts.noteDelivery': { returns: string | null };
  'accounts.offerLink': Proven & { link: NewLink; mail: object | null; returns: 'done' | 'changed' };
  'accounts.register': Invited & { returns: Registered | 'already_registered' };
  'accounts.registerIdentity': {
    email: string | null;
    guestId: string | null;
    returns: 'done' | 'already_registered' | 'email_taken' | 'name_taken';
  };
  'accounts.rename': { returns: 'done' | 'name_taken' | 'player_not_found' };
  'accounts.resetPassword': { session: NewSession; guestId: string | null; returns: 'done' | 'bad_link' };
  'accounts.setBotToken': { session: NewSession | null };
  'accounts.setEmail': Proven & { mail: object | null; returns: 'done' | 'bad_credentials' | 'email_taken' };
  'accounts.setIdentity': {
    issuer: string | null;
    subject: string | null;
    mail: object | null;
    returns: 'done' | 'bad_credentials' | 'wrong_identity';
  };
  'accounts.setPassword': Proven & { mail: object | null; returns: 'done' | 'bad_credentials' };
  'accounts.setPreferences': { preferences: Partial<Pick<Views['accounts.profiles'], 'theme' | 'sound' | 'turnMail'>> };
  'accounts.startGuest': { language: string | null; session: NewSession; placeId: string | null; returns: 'started' };
  'accounts.storeFlow': { flow: Flow };
  'accounts.takeFlow': { returns: (Flow & { playerId?: string }) | null };

  'administrators.add': {
    administrator: NewAdministrator;
    limit: number | null;
    returns: 'created' | 'email_taken' | 'too_many';
  };
  'administrators.beginAuditEntry': { address: string | null };
  'administrators.clearExpired': { returns: 'cleared' };
  'administrators.closeSession': { returns: 'closed' };
  'administrators.createFirst': {
    administrator: NewAdministrator;
    linkHash: string | null;
    returns: 'created' | 'exists' | 'bad_link';
  };
  'administrators.openSession': WithCode<'opened'>;
  'administrators.remove': { returns: AdministratorChange<'last_owner'> };
  'administrators.removeFactor': WithCode<'changed' | 'factor_required'>;
  'administrators.requireFactor': { returns: 'changed' | 'no_factor' };
  'administrators.resetFactor': { returns: AdministratorChange };
  'administrators.setFactor': WithCode<'changed'> & { recoveryHashes: readonly string[] };
  'administrators.setPassword': { returns: AdministratorChange };
  'administrators.setPrivileges': { privileges: readonly string[]; returns: AdministratorChange<'last_owner'> };
  'administrators.setRecoveryCodes': WithCode<'changed' | 'no_factor'> & { recoveryHashes: readonly string[] };

  'bus.publish': { payloads: readonly string[] };

  'chat.send': { requestId: string | null; unmasked: string | null; returns: number | null };
  'chat.setWords': { masked: readonly string[]; allowed: readonly string[] };

  'constants.set': {
    edits: readonly { name: string; value: ConstantValue; version?: number }[];
    returns: { conflicts: string[]; settings: (Views['constants.settings'] & { value: ConstantValue })[] };
  };

  'i18n.addLanguage': { direction: Views['i18n.languages']['direction']; returns: 'added' | 'exists' | 'too_many' };
  'i18n.chooseLanguage': { language: string | null; returns: 'chosen' };
  'i18n.editMessages': {
    texts: Record<string, string | null>;
    versions?: Record<string, number | undefined>;
    returns: 'stored' | 'not_found';
  };
  'i18n.removeLanguage': { returns: 'removed' | 'not_found' };
  'i18n.undoImport': { returns: { restored: number; kept: number } | null };

  'lobby.pair': { match: NewMatch };
  'lobby.syncTickets': { tickets: readonly Ticket[]; returns: Record<string, string> };

  'logs.append': { entries: readonly NewLogEntry[] };
  'logs.sendDigest': { mails: readonly object[]; returns: 'queued' | 'overtaken' };

  'mail.claim': { returns: ClaimedDraft[] };
  'mail.post': { draft: Draft; returns: 'queued' };
  'mail.retry': { id: string | null };
  'mail.settle': { error: string | null; retryAt: number | null; returns: 'settled' | 'superseded' };

  'matches.abort': { returns: 'finished' | 'abandoned' | null };
  'matches.append': {
    firsts: readonly InputRow[];
    followers: readonly InputRow[];
    effects: readonly (Effects & { matchId: string })[];
    returns: string[];
  };
  'matches.blank': { checkpoints: readonly object[] };
  'matches.finishErrand': { waiting?: readonly string[] };
  'matches.open': { matches: readonly NewMatch[]; returns: Opened[] };
  'matches.takeDue': { games?: readonly string[]; returns: { overdue: string[]; more: boolean } };
  'matches.takeGameJobs': { games: readonly string[]; returns: GameJob[] };

  'rooms.open': { returns: string | null };
  'rooms.append': { effects: RoomEffects };
  'rooms.finishJobs': { ids: readonly number[] };

  'metrics.record': { samples: readonly Sample[]; steps: readonly number[]; playerIds: readonly string[] };

  'operations.beat': {
    node: Omit<Views['operations.nodes'], 'startedAt' | 'seenAt'>;
    games?: readonly string[];
    returns: { stoppages: Stoppage[]; absences: Absence[]; notice: Notice | null; nodeIds: string[] };
  };
  'operations.setMaintenance': { message: string | null };
  'operations.setNotice': { notice: Notice | null };

  'reports.answer': { status: Views['reports.reports']['status'] };
  'reports.file': {
    subjectId: string | null;
    matchId: string | null;
    returns: 'filed' | 'repeated' | 'player_not_found' | 'match_not_found';
  };

  'retention.deleteMatches': { returns: string[] };

  'states.warn': { draft: object | null };
  'states.change': {
    from: Standing;
    to: Standing;
    beforeBan: Standing | null;
    reason: string | null;
    until: number | null;
    creditMs: number | null;
    administrator: string | null;
  };

  'ticker.claim': {
    slots: readonly { name: string; slot: number; runsAtOnce: boolean }[];
    returns: Record<string, 'claimed' | 'held' | 'paused' | 'done'>;
  };
  'ticker.renew': { returns: 'renewed' | 'lost' };
  'ticker.report': { outcome: TaskOutcome; error: string | null; releaseRunId: string | null; returns: 'stored' };
  'ticker.requestRun': { returns: 'stored' };
  'ticker.setPaused': { returns: 'stored' };
}

/** The password's hash as it was when it was checked. The procedure refuses if it has changed since. */
type Proven = { provenHash: string | null };
type NewSession = Pick<Views['accounts.sessions'], 'tokenHash' | 'browser' | 'system'> & { id: string };
type NewLink = Pick<Views['accounts.links'], 'tokenHash' | 'purpose' | 'expiresAt'> & {
  email: string;
  name?: string;
  passwordHash?: string;
  invitationHash?: string | null;
};
type Invited = { invitationHash: string | null };
type Registered = 'done' | 'email_taken' | 'name_taken' | 'no_invitation';
type Flow = {
  purpose: 'login' | 'link' | 'prove';
  sessionId?: string | undefined;
  /** Someone whom the provider vouches for. The address is one that it has verified. */
  person?: { issuer: string; subject: string; email?: string | undefined; name?: string | undefined };
  expiresAt: number;
};
type Party = Pick<Views['accounts.players'], 'id' | 'name' | 'kind'>;
type PlayerState = Views['states.players']['state'];
export type Standing = 'active' | 'vacation' | 'closed' | 'locked' | 'banned';

type NewAdministrator = { id: string; email: string; passwordHash: string; privileges: readonly string[] };
type WithCode<Status> = {
  provenCode: { secret: string; step: number } | { recoveryHash: string };
  returns: Status | 'bad_credentials' | 'code_required' | 'bad_code';
};
type AdministratorChange<Refused = never> =
  { status: 'changed'; id: string } | { status: 'administrator_not_found' | Refused; id: null };

/** Null stands for the default. */
type ConstantValue = number | boolean | null;
type NewLogEntry = Omit<Views['logs.entries'], 'id' | 'node'> & { seq: number; details: Record<string, unknown> };
type Sample = Record<'seq' | 'at' | 'through' | 'moves' | 'errors', number> & { latencies: readonly number[] };
type Notice = { id: string; text: string; until: number };
type Stoppage = { id: number; message: string; startedAt: number; endedAt: number | null };
type Absence = { rules: string; startedAt: number; endedAt: number };
type GameJob = Views['matches.errands'] & { rules: string; erased: boolean };
type TaskOutcome = NonNullable<Views['ticker.tasks']['lastOutcome']>;
export type Ticket = Omit<Views['lobby.tickets'], 'kind'>;

/** A rendered letter, as `mail.enqueue` stores it. */
export interface Draft {
  readonly id: string;
  readonly template: string;
  readonly language: string;
  readonly recipient: string;
  readonly queuedAt: number;
  readonly content: {
    readonly messageId: string;
    readonly subject: string;
    readonly text: string;
    readonly html: string;
    readonly unsubscribeUrl: string | null;
  };
}

export interface ClaimedDraft extends Draft {
  /** Counts from 1. */
  readonly attempt: number;
}

type MatchStatus = Views['matches.matches']['status'];

/** A row of the log, in the table's column order. */
export type InputRow = readonly [
  matchId: string,
  seq: number,
  input: object,
  seat: number | null,
  turn: number | null,
  waitingFor: number,
  deadline: number | null,
  moreWaitingFor?: string,
];

export interface Reminders {
  readonly turn: number;
  readonly at: number;
  readonly awaited: readonly string[];
  readonly added: readonly string[];
}

export interface RaisedNotice {
  readonly playerId: string;
  readonly turn: number;
  readonly at: number;
  /** The notice's key and values, as JSON. */
  readonly message: string;
}

export interface NewMatch {
  readonly id: string;
  readonly terms: object;
  readonly createdAt: number;
  readonly status: MatchStatus;
  readonly dueAt: number | null;
  readonly awaitsBot?: true;
  /** Codes to try, in order. */
  readonly codes: readonly string[];
  readonly codeHoldMs: number;
  readonly occupants: readonly (object | null)[];
  readonly inputs: readonly InputRow[];
  readonly listed: boolean;
  readonly matchmade?: true;
  readonly nudges?: Reminders;
  /** For a match that is over as it opens, as one among instant bots is. */
  readonly ending?: Effects['ending'];
  readonly creatorId?: string;
  readonly requestId?: string;
  /** How many live matches the creator may have. */
  readonly maxLive?: number;
}

export type Opened = { code: string } | { existingId: string } | { tooMany: true };

/** What an append changes beside the log. */
export interface Effects {
  occupants?: readonly (object | null)[];
  live?: { status: MatchStatus; dueAt: number | null; awaitsBot?: true };
  /** With `unscored`, a lone seat's score is no high score. */
  ending?: { status: MatchStatus; at: number; result: object | null; ratings?: readonly object[]; unscored?: true };
  nudges?: Reminders;
  notices?: readonly RaisedNotice[];
  rematch?: NewMatch;
  checkpoint?: { format: number; state: object };
}

/** What an append to a room changes beside the log. */
export interface RoomEffects {
  hostId: string;
  dueAt: number | null;
  endedAt: number | null;
  name?: string;
  wordFilter: boolean;
  codeFreeAt?: number;
  member?: { id: string; present: boolean };
  /** A guest whose place `member` takes. */
  replacedId?: string;
  matches: readonly NewMatch[];
  /** The matches that must follow. */
  jobs: readonly string[];
  checkpoint?: { format: number; state: object };
}
