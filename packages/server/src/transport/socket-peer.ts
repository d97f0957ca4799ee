import { closeCodeOf, type ErrorBody, type Push, Refusal } from '@parlour/protocol';
import type { Peer } from '../session/definer.ts';
import type { Session } from '../session/session.ts';
import type { ExplainingSocket } from './explaining-socket.ts';

const maxUnsentBytes = 1024 * 1024;
const serialised = new WeakMap<Push, string>();

/** The sending half of a socket. */
export class SocketPeer implements Peer {
  readonly #socket: ExplainingSocket;
  readonly #session: Session;
  /** Null once closed. */
  #closeListeners: (() => void)[] | null = [];

  constructor(socket: ExplainingSocket, session: Session) {
    this.#socket = socket;
    this.#session = session;
    socket.onFault = (refusal) => this.#sayWhy(session.word(refusal));
    socket.on('close', () => this.#release());
    // ws answers each ping by itself, and those answers pile up like any other.
    socket.on('ping', () => this.#cutIfNotReading());
  }

  get open(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(text: string): void {
    this.#cutIfNotReading();
    if (this.open) this.#socket.send(text);
  }

  push(push: Push): void {
    let text = serialised.get(push);
    if (text === undefined) {
      text = JSON.stringify(push);
      serialised.set(push, text);
    }
    this.send(text);
  }

  close(error: ErrorBody): void {
    if (!this.open) return;
    this.#sayWhy(error);
    this.#socket.close(closeCodeOf(error.code));
    // A paused socket would never read the client's answer to the close.
    this.#socket.resume();
  }

  onClose(listener: () => void): void {
    if (this.#closeListeners) this.#closeListeners.push(listener);
    else listener();
  }

  #sayWhy(error: ErrorBody): void {
    this.#socket.send(JSON.stringify({ event: 'closing', data: error } satisfies Push));
  }

  #cutIfNotReading(): void {
    if (this.#socket.bufferedAmount <= maxUnsentBytes || !this.open) return;
    this.close(this.#session.word(new Refusal('unavailable', { reason: 'not_reading', limit: maxUnsentBytes })));
  }

  #release(): void {
    const listeners = this.#closeListeners ?? [];
    this.#closeListeners = null;
    for (const listener of listeners) listener();
  }
}
