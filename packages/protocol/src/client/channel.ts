import type { ErrorBody } from '../errors.ts';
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

/** The life of one socket: numbers its requests, and sorts its frames into replies and pushes. */
export class Channel {
  readonly #socket: Socket;
  readonly #awaited = new Map<number, (reply: Reply) => void>();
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
      onReply?.(frame);
    } else if (frame.event !== undefined) {
      if (frame.event === 'closing') this.#closingReason = frame.data as ErrorBody;
      this.#listeners?.pushed(frame.event, frame.data);
    }
  }
}

function parseFrame(text: string): Frame | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
