import type { Answer, CommandName, Commands, ErrorBody, ParsedInput, Push, SessionKind } from '@parlour/protocol';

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
  readonly address: string;
  /** Null over HTTP. */
  readonly peer: Peer | null;
}

/** One handler for each command of a kind of session: leaving one out does not compile. */
export type Handlers<Kind extends SessionKind, Identity> = {
  readonly [Name in CommandName<Kind>]: (
    input: ParsedInput<Commands[Kind][Name]>,
    call: Call<Identity>,
  ) => Answer<Commands[Kind][Name]> | Promise<Answer<Commands[Kind][Name]>>;
};
