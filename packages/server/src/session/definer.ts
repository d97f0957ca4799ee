import type {
  Answer,
  Command,
  CommandName,
  Commands,
  ErrorDetails,
  ParsedInput,
  Refusal,
  SessionKind,
  SessionState,
} from '@parlour/protocol';
import type { Call } from '../call.ts';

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

/** The handlers of the commands whose names fit a pattern. */
export type HandlersOf<Kind extends SessionKind, Identity, Pattern extends string> = Pick<
  Handlers<Kind, Identity>,
  Extract<CommandName<Kind>, Pattern>
>;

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

/** May still refuse a command that the session's state and privileges allow. */
export type Gate<Identity> = (command: Command, name: string, identity: Identity | null) => Refusal | null;

/** Defines a kind of session. */
export interface Definer<Kind extends SessionKind, Identity> {
  /** Null where every session is anonymous. */
  readonly authority: Authority<Identity> | null;
  readonly gate?: Gate<Identity>;
  readonly handlers: Handlers<Kind, Identity>;
}
