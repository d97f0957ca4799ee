import type { Send } from './channel.ts';
import type { Cancel, Timers } from './timers.ts';

const intervalMs = 3000;
const patienceMs = 3000;
const longestPatienceMs = 15_000;
const samplesKept = 5;

interface HeartbeatListeners {
  /** The server has answered a ping. */
  answered(): void;
  silent(): void;
}

/** Notices a socket that has died without a word, and learns the server's time on the way. */
export class Heartbeat {
  readonly #timers: Timers;
  readonly #listeners: HeartbeatListeners;
  #samples: { readonly roundTripMs: number; readonly offsetMs: number }[] = [];
  #offsetMs = 0;
  #send: Send | undefined;
  #cancelPing: Cancel | undefined;
  #cancelAlarm: Cancel | undefined;
  #patienceMs = patienceMs;

  constructor(timers: Timers, listeners: HeartbeatListeners) {
    this.#timers = timers;
    this.#listeners = listeners;
  }

  serverNow(): number {
    return Math.round(this.#timers.now() + this.#offsetMs);
  }

  /** Patience grows with each failure, so that a very slow network gets through in the end. */
  awaitOpening(failures: number): void {
    this.#patienceMs = Math.min(patienceMs * (failures + 1), longestPatienceMs);
    this.#setAlarm();
  }

  start(send: Send): void {
    this.#send = send;
    this.#samples = [];
    this.heard();
    this.ping();
  }

  ping(): void {
    if (!this.#send) return;
    this.#cancelPing?.();
    this.#cancelPing = this.#timers.after(intervalMs, () => this.ping());
    this.#setAlarm();
    const sentAt = this.#timers.now();
    this.#send('ping', {}, ({ data, error }) => {
      if (error) return;
      this.#patienceMs = patienceMs;
      this.#learnTime(sentAt, (data as { now: number }).now);
      this.#listeners.answered();
    });
  }

  heard(): void {
    this.#cancelAlarm?.();
    this.#cancelAlarm = undefined;
  }

  stop(): void {
    this.#send = undefined;
    this.#cancelPing?.();
    this.heard();
  }

  #setAlarm(): void {
    this.#cancelAlarm ??= this.#timers.after(this.#patienceMs, () => this.#listeners.silent());
  }

  /** The quickest recent round trip leaves the least doubt about when the server read its clock. */
  #learnTime(sentAt: number, serverTime: number): void {
    const roundTripMs = this.#timers.now() - sentAt;
    const latest = { roundTripMs, offsetMs: serverTime - (sentAt + roundTripMs / 2) };
    this.#samples = [latest, ...this.#samples].slice(0, samplesKept);
    this.#offsetMs = this.#samples.reduce((best, next) => (next.roundTripMs < best.roundTripMs ? next : best)).offsetMs;
  }
}
