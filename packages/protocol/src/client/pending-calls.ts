import type { ErrorBody } from '../errors.ts';
import { maxInputBytes } from '../frames.ts';
import type { Reply, Send } from './channel.ts';
import { unanswered } from './command-error.ts';
import { type Cancel, retryDelay, type Timers } from './timers.ts';

export interface CallLimits {
  /** How long a call may go unanswered, reconnections included. */
  readonly callTimeoutMs: number;
  readonly maxPendingCalls: number;
}

interface PendingCall {
  readonly command: string;
  readonly input: unknown;
  readonly settle: (reply: Reply) => void;
  readonly cancelTimeout: Cancel;
  cancelRetry?: Cancel;
  failures: number;
}

/** Room in a frame for its id and command. */
const envelopeBytes = 128;

/** The calls that have no answer yet. Each is resent until it has one: docs/api.md says what a resend does. */
export class PendingCalls {
  readonly #send: Send;
  readonly #timers: Timers;
  readonly #limits: CallLimits;
  readonly #calls = new Set<PendingCall>();
  #endedBy: ErrorBody | undefined;

  constructor(send: Send, timers: Timers, limits: CallLimits) {
    this.#send = send;
    this.#timers = timers;
    this.#limits = limits;
  }

  add(command: string, input: unknown, settle: (reply: Reply) => void): void {
    const error = this.#endedBy ?? this.#checkRoom() ?? checkSize(input);
    if (error) {
      settle({ error });
      return;
    }
    const giveUp = (): void => this.#finish(call, { error: unanswered('timeout') });
    const cancelTimeout = this.#timers.after(this.#limits.callTimeoutMs, giveUp);
    const call: PendingCall = { command, input, settle, cancelTimeout, failures: 0 };
    this.#calls.add(call);
    this.#attempt(call);
  }

  /** In the order in which they were made. */
  resend(): void {
    for (const call of this.#calls) this.#attempt(call);
  }

  /** Fails every call, present and future. */
  end(error: ErrorBody): void {
    this.#endedBy = error;
    for (const call of this.#calls) this.#finish(call, { error });
  }

  #checkRoom(): ErrorBody | undefined {
    return this.#calls.size < this.#limits.maxPendingCalls ? undefined : unanswered('queue_full');
  }

  #attempt(call: PendingCall): void {
    call.cancelRetry?.();
    this.#send(call.command, call.input, (reply) => {
      if (!this.#calls.has(call)) return;
      if (reply.error?.code !== 'unavailable') this.#finish(call, reply);
      else call.cancelRetry = this.#timers.after(retryDelay(call.failures++), () => this.#attempt(call));
    });
  }

  #finish(call: PendingCall, reply: Reply): void {
    this.#calls.delete(call);
    call.cancelTimeout();
    call.cancelRetry?.();
    call.settle(reply);
  }
}

/** The server closes a socket that sends too large a frame, which would fail every other call with it. */
function checkSize(input: unknown): ErrorBody | undefined {
  const limit = maxInputBytes - envelopeBytes;
  const json = JSON.stringify(input) ?? '';
  // A UTF-16 unit takes at most three bytes, so most inputs need no encoding.
  if (json.length * 3 <= limit || new TextEncoder().encode(json).length <= limit) return undefined;
  return { code: 'too_large', message: `A command's input may be at most ${limit} bytes.`, details: { limit } };
}
