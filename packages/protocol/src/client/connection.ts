import type { ErrorBody } from '../errors.ts';
import { Channel, type Send } from './channel.ts';
import { unanswered } from './command-error.ts';
import { apiUrl, authorization, type Endpoint } from './endpoint.ts';
import { Heartbeat } from './heartbeat.ts';
import type { OpenSocket } from './socket.ts';
import { type Cancel, retryDelay, type Timers } from './timers.ts';

export type ConnectionStatus = 'connecting' | 'open' | 'reconnecting' | 'closed';

interface ConnectionListeners {
  opened(): void;
  /** Every few seconds while all is well. */
  beat(): void;
  pushed(event: string, data: unknown): void;
  /** For good. */
  ended(reason: ErrorBody): void;
  statusChanged(status: ConnectionStatus): void;
}

/** Keeps one socket open, replacing it whenever it dies, until either side says to stop. */
export class Connection {
  readonly #endpoint: Endpoint;
  readonly #openSocket: OpenSocket;
  readonly #timers: Timers;
  readonly #listeners: ConnectionListeners;
  readonly #heartbeat: Heartbeat;
  #status: ConnectionStatus = 'connecting';
  #channel: Channel | undefined;
  #cancelRetry: Cancel | undefined;
  #failures = 0;

  constructor(endpoint: Endpoint, openSocket: OpenSocket, timers: Timers, listeners: ConnectionListeners) {
    this.#endpoint = endpoint;
    this.#openSocket = openSocket;
    this.#timers = timers;
    this.#listeners = listeners;
    this.#heartbeat = new Heartbeat(timers, {
      // An answer resets the back-off, not a mere opening: a full server may accept sockets only to close them.
      answered: (): void => {
        this.#failures = 0;
        listeners.beat();
      },
      silent: (): void => this.#retryLater(),
    });
    this.#connect();
  }

  get status(): ConnectionStatus {
    return this.#status;
  }

  /** Does nothing unless the socket is open. */
  readonly send: Send = (command, input, onReply) => {
    if (this.#status === 'open') this.#channel?.send(command, input, onReply);
  };

  serverNow(): number {
    return this.#heartbeat.serverNow();
  }

  wake(): void {
    if (this.#status === 'open') this.#heartbeat.ping();
    else if (this.#status !== 'closed') this.#connect();
  }

  close(reason: ErrorBody = unanswered('closed')): void {
    if (this.#status === 'closed') return;
    this.#disconnect();
    this.#listeners.ended(reason);
    this.#setStatus('closed');
  }

  #connect(): void {
    this.#disconnect();
    const url = apiUrl(this.#endpoint, 'socket?changes=1').replace(/^http/, 'ws');
    const channel = new Channel(this.#openSocket, url, authorization(this.#endpoint), {
      opened: (): void => {
        this.#heartbeat.start(channel.send);
        this.#status = 'open';
        this.#listeners.opened();
        this.#listeners.statusChanged('open');
      },
      heard: (): void => this.#heartbeat.heard(),
      pushed: this.#listeners.pushed,
      closed: (code: number, reason: ErrorBody | undefined): void =>
        forbidsReconnecting(code) ? this.close(reason) : this.#retryLater(),
    });
    this.#channel = channel;
    this.#heartbeat.awaitOpening(this.#failures);
  }

  #retryLater(): void {
    this.#disconnect();
    this.#cancelRetry = this.#timers.after(retryDelay(this.#failures++), () => this.#connect());
    this.#setStatus('reconnecting');
  }

  #disconnect(): void {
    this.#cancelRetry?.();
    this.#heartbeat.stop();
    this.#channel?.close();
    this.#channel = undefined;
  }

  #setStatus(status: ConnectionStatus): void {
    if (status === this.#status) return;
    this.#status = status;
    this.#listeners.statusChanged(status);
  }
}

function forbidsReconnecting(closeCode: number): boolean {
  return closeCode >= 4400 && closeCode <= 4499;
}
