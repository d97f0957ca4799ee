import { isChange, isMatch } from '../change.ts';
import type { ErrorBody } from '../errors.ts';
import { ReceivedMatches } from './received-matches.ts';
import type { OpenSocket, Socket } from './socket.ts';

export interface Reply {
  readonly data?: unknown;
  readonly error?: ErrorBody;
}

/** Sends a command once. `onReply` is never called if the socket dies first. */
export type Send = (command: string, input: unknown, onReply: (reply: Reply) => void) => void;

interface Frame extends Reply {
  readonly id?: number | null;
  readonly event?: string;
}

interface ChannelListeners {
  opened(): void;
  /** Any frame at all has arrived. */
  heard(): void;
  pushed(event: string, data: unknown): void;
  closed(code: number, reason: ErrorBody | undefined): void;
}

const goingAway = 1001;

/** The life of one socket: numbers its requests, sorts its frames into replies and pushes, and makes matches whole. */
export class Channel {
  readonly #socket: Socket;
  readonly #awaited = new Map<number, (reply: Reply) => void>();
  readonly #matches = new ReceivedMatches();
  #listeners: ChannelListeners | undefined;
  #lastId = 0;
  #closingReason: ErrorBody | undefined;

  constructor(openSocket: OpenSocket, url: string, headers: Record<string, string>, listeners: ChannelListeners) {
    this.#listeners = listeners;
    this.#socket = openSocket(url, headers, {
      opened: (): void => this.#listeners?.opened(),
      received: (text: string): void => this.#receive(text),
      closed: (code: number): void => this.#listeners?.closed(code, this.#closingReason),
    });
  }

  readonly send: Send = (command, input, onReply) => {
    const id = ++this.#lastId;
    this.#awaited.set(id, onReply);
    this.#socket.send(JSON.stringify({ id, command, input }));
  };

  /** No listener is called after this. */
  close(): void {
    this.#listeners = undefined;
    this.#awaited.clear();
    this.#socket.close();
  }

  #receive(text: string): void {
    const frame = parseFrame(text);
    if (!frame) return;
    this.#listeners?.heard();
    if (typeof frame.id === 'number') {
      const onReply = this.#awaited.get(frame.id);
      this.#awaited.delete(frame.id);
      if (onReply) this.#makeWhole(frame, onReply);
    } else if (frame.event === 'match' || frame.event === 'change') {
      // If the match cannot be had, a new socket watches it afresh.
      this.#makeWhole(frame, ({ data }) =>
        data ? this.#listeners?.pushed('match', data) : this.#listeners?.closed(goingAway, undefined),
      );
    } else if (frame.event !== undefined) {
      if (frame.event === 'closing') this.#closingReason = frame.data as ErrorBody;
      this.#listeners?.pushed(frame.event, frame.data);
    }
  }

  #makeWhole(reply: Reply, deliver: (reply: Reply) => void): void {
    const { data } = reply;
    if (!isChange(data)) {
      deliver(isMatch(data) ? { data: this.#matches.keep(data) } : reply);
      return;
    }
    const match = this.#matches.apply(data);
    if (match) deliver({ data: match });
    else this.send('match.get', { matchId: data.id }, deliver);
  }
}

function parseFrame(text: string): Frame | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
