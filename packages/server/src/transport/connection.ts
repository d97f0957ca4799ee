import {
  closeCodeOf,
  type ErrorBody,
  invalidInput,
  isMatch,
  maxInputBytes,
  type Push,
  Refusal,
  type ReplyFrame,
} from '@parlour/protocol';
import { WebSocket } from 'ws';
import type { Peer } from '../call.ts';
import type { Refusals } from '../session/refusals.ts';
import type { Session } from '../session/session.ts';
import { type ReadFrame, readFrame } from './reading.ts';
import { SentMatches } from './sent-matches.ts';

type RoomPush = Extract<Push, { event: 'room' }>;

const maxInFlight = 32;
/** A socket is closed once the commands refused for its rate outnumber those let through by this many. */
const maxStrikes = 100;
const maxUnsentBytes = 1024 * 1024;
const serialised = new WeakMap<Push, string>();
/** A full room is some 70 KB and goes to 200 sockets, so it is also encoded only once. */
const encoded = new WeakMap<Push, Buffer>();

/** One open socket. It starts commands in the order they came, a bounded number at a time, and sends replies and pushes. */
export class Connection implements Peer {
  /** Holds no more than the read that was under way when the socket was paused. */
  private readonly waiting: ReadFrame[] = [];
  /** By id, the rooms whose last push is still unsent, and the newest push that waits behind it. */
  private readonly unsentRooms = new Map<string, RoomPush | null>();
  private readonly sent: SentMatches | null;
  private inFlight = 0;
  private strikes = 0;
  /** Null once closed. */
  private closeListeners: (() => void)[] | null = [];

  constructor(
    private readonly socket: ExplainingSocket,
    private readonly session: Session,
    private readonly refusals: Refusals,
    readonly takesChanges: boolean,
  ) {
    this.sent = takesChanges ? new SentMatches() : null;
    socket.on('message', (data: Buffer, isBinary) => this.receive(data, isBinary));
    socket.onFault = (refusal) => this.sendClosing(session.errorBody(refusal));
    socket.on('close', () => this.notifyClosed());
    // ws answers each ping by itself, and those answers pile up like any other.
    socket.on('ping', () => this.closeIfNotReading());
  }

  push(push: Push): void {
    if (push.event === 'room') {
      this.pushRoom(push);
      return;
    }
    const change = push.event === 'match' && this.sent?.note(push.data, true);
    let text = change ? `{"event":"change","data":${change}}` : serialised.get(push);
    if (text === undefined) {
      text = JSON.stringify(push);
      serialised.set(push, text);
    }
    this.send(text);
  }

  watch(logId: string): void {
    this.sent?.watch(logId);
  }

  unwatch(logId: string): void {
    this.sent?.unwatch(logId);
  }

  close(error: ErrorBody): void {
    if (!this.open) return;
    this.sendClosing(error);
    this.socket.close(closeCodeOf(error.code));
    // A paused socket would never read the client's answer to the close.
    this.socket.resume();
  }

  onClose(listener: () => void): void {
    if (this.closeListeners) this.closeListeners.push(listener);
    else listener();
  }

  private get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Each push holds the whole room, so a slow socket skips to the newest, and never has two of them unsent. */
  private pushRoom(push: RoomPush): void {
    const { id } = push.data;
    if (this.unsentRooms.has(id)) {
      this.unsentRooms.set(id, push);
      return;
    }
    const bytes = encoded.get(push) ?? Buffer.from(JSON.stringify(push));
    encoded.set(push, bytes);
    this.closeIfNotReading();
    if (!this.open) return;
    let isUnsent = false;
    this.socket.send(bytes, { binary: false }, () => {
      if (!isUnsent) return;
      const newest = this.unsentRooms.get(id);
      this.unsentRooms.delete(id);
      if (newest) this.pushRoom(newest);
    });
    isUnsent = this.socket.bufferedAmount > 0;
    if (isUnsent) this.unsentRooms.set(id, null);
  }

  private receive(data: Buffer, isBinary: boolean): void {
    if (!this.open) return;
    const frame = readFrame(data, isBinary);
    if (this.inFlight < maxInFlight) {
      void this.serve(frame);
    } else {
      this.waiting.push(frame);
      this.socket.pause();
    }
  }

  private async serve(first: ReadFrame): Promise<void> {
    this.inFlight++;
    for (let frame: ReadFrame | undefined = first; frame && this.open; frame = this.waiting.shift()) {
      const answer = await this.session.dispatch(frame.command, frame.input);
      try {
        this.reply(frame, answer);
      } catch (error) {
        this.close(this.session.errorBody(this.refusals.report(error, { command: frame.command })));
      }
    }
    this.inFlight--;
    if (this.socket.isPaused) this.socket.resume();
  }

  private reply({ id, command }: ReadFrame, answer: object): void {
    if (!(answer instanceof Refusal)) {
      if (this.strikes > 0) this.strikes--;
      const change = this.sent && isMatch(answer) && this.sent.note(answer, command === 'match.move');
      this.send(change ? `{"id":${JSON.stringify(id)},"data":${change}}` : JSON.stringify({ id, data: answer }));
      return;
    }
    const error = this.session.errorBody(answer);
    this.send(JSON.stringify({ id, error } satisfies ReplyFrame));
    const flooding = error.code === 'rate_limited' && ++this.strikes >= maxStrikes;
    if (flooding || error.code === 'unauthenticated') this.close(error);
  }

  private send(text: string): void {
    this.closeIfNotReading();
    if (this.open) this.socket.send(text);
  }

  private sendClosing(error: ErrorBody): void {
    this.socket.send(JSON.stringify({ event: 'closing', data: error } satisfies Push));
  }

  private closeIfNotReading(): void {
    if (this.socket.bufferedAmount <= maxUnsentBytes || !this.open) return;
    this.close(this.session.errorBody(new Refusal('unavailable', { reason: 'not_reading', limit: maxUnsentBytes })));
  }

  private notifyClosed(): void {
    const listeners = this.closeListeners ?? [];
    this.closeListeners = null;
    for (const listener of listeners) listener();
  }
}

const faults: ReadonlyMap<number | undefined, Refusal> = new Map<number, Refusal>([
  [1002, invalidInput('', 'The frame breaks the WebSocket protocol')],
  [1007, invalidInput('', 'The frame is not UTF-8')],
  [1008, invalidInput('', 'The message comes in too many pieces')],
  [1009, new Refusal('too_large', { limit: maxInputBytes })],
]);

/** ws closes a socket over a bad frame before it emits any event. Overriding `close` lets us send the reason first. */
export class ExplainingSocket extends WebSocket {
  onFault: ((refusal: Refusal) => void) | null = null;

  override close(code?: number, reason?: string | Buffer): void {
    // ws passes a reason only when it echoes the client's own close.
    const fault = reason === undefined ? faults.get(code) : undefined;
    if (fault && this.readyState === this.OPEN) this.onFault?.(fault);
    super.close(code, reason);
  }
}
