import type {
  Answer,
  Command,
  CommandName,
  Commands,
  ErrorBody,
  ErrorDetails,
  ParsedInput,
  Push,
  Refusal,
  SessionKind,
  SessionState,
} from '@parlour/protocol';

/** The open socket that a command arrived on. */
export interface Peer {
  /** Pushing one object to many peers serialises it once. */
  push(push: Push): void;
  /** Pushes `closing` with this error, then closes. */
  close(error: ErrorBody): void;
  /** Runs at once if the socket has closed already. */
  onClose(listener: () => void): void;
}

/** What a handler knows of its caller. */
export interface Call<Identity> {
  readonly identity: Identity;
  /** What limits count by: an IPv4 address, or the /64 network of an IPv6 one. */
  readonly address: string;
  /** The language that the caller's browser asks for, among those on offer. */
  readonly language: string;
  readonly userAgent?: string | undefined;
  /** On an external call: the player's token that came with it, unchecked. */
  readonly playerToken?: string | undefined;
  /** Null over HTTP. */
  readonly peer: Peer | null;
}

/** A command that is open to anonymous sessions cannot count on an identity. */
type CallTo<Declared, Identity> = Declared extends { readonly states: readonly (infer State)[] }
  ? Call<'anonymous' extends State ? Identity | null : Identity>
  : never;

/** One handler for each command of a kind of session: leaving one out does not compile. */
export type Handlers<Kind extends SessionKind, Identity> = {
  readonly [Name in CommandName<Kind>]: (
    input: ParsedInput<Commands[Kind][Name]>,
    call: CallTo<Commands[Kind][Name], Identity>,
  ) => Answer<Commands[Kind][Name]> | Promise<Answer<Commands[Kind][Name]>>;
};

/** Who holds a token, and how they stand now. All but `authenticate` run for every command, and so read memory only. */
export interface Authority<Identity> {
  /** Null for a token that is unknown, expired or revoked. */
  authenticate(token: string): Promise<Identity | null>;
  /** The same for all sessions of one person. It keys their limits, their open sockets and their lines in the log. */
  idOf(identity: Identity): string;
  /** `anonymous` once the session has expired or been revoked. */
  stateOf(identity: Identity): SessionState;
  /** What a refusal for their state says besides, as a ban's reason and end. */
  detailsOf?(identity: Identity): ErrorDetails | undefined;
  /** The language that they chose, which goes before their browser's. */
  languageOf?(identity: Identity): string | null;
  /** Without this, the session has no privilege. */
  privilegesOf?(identity: Identity): readonly string[];
}

/** A last say on a command that the session's state and privileges allow. */
export type Gate = (command: Command) => Refusal | null;

/** Defines a kind of session. */
export interface Definer<Kind extends SessionKind, Identity> {
  /** Null where every session is anonymous. */
  readonly authority: Authority<Identity> | null;
  readonly gate?: Gate;
  readonly handlers: Handlers<Kind, Identity>;
}
