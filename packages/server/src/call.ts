import type { Readable } from 'node:stream';
import type { Answer, Commands, ErrorBody, ParsedInput, Push } from '@parlour/protocol';

type Declared = Commands['external'] & Commands['player'] & Commands['admin'];

/** A command's input, once parsed. */
export type Asked<Name extends keyof Declared> = ParsedInput<Declared[Name]>;
/** A command's output, or one of the refusals that it declares. */
export type Answered<Name extends keyof Declared> = Promise<Answer<Declared[Name]>>;

/** The open socket that a command arrived on. */
export interface Peer {
  /** It asked for changes in place of whole matches. */
  readonly takesChanges: boolean;
  /** Pushing one object to many peers serialises it once. */
  push(push: Push): void;
  /** Between these two, it remembers what it has sent of a log. */
  watch(logId: string): void;
  unwatch(logId: string): void;
  /** Pushes `closing` with this error, then closes. */
  close(error: ErrorBody): void;
  /** Runs at once if the socket has closed already. */
  onClose(listener: () => void): void;
}

/** What handlers and services know of whoever sent a command. */
export interface Call<Identity = unknown> {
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

/** An answer that stands for a file. As JSON it is the name and the size; a route for downloads opens it. */
export class Download {
  constructor(
    readonly name: string,
    /** Null if that is not known in advance. */
    readonly bytes: number | null,
    readonly open: () => Readable,
  ) {}
}
