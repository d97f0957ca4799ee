import { Refusal, type ReplyFrame, type RequestId } from '@parlour/protocol';
import type { WebSocket } from 'ws';
import type { SessionManager } from '../session/manager.ts';
import type { Session } from '../session/session.ts';
import { type ReadFrame, readFrame } from './reading.ts';
import type { SocketPeer } from './socket-peer.ts';

const maxInFlight = 32;
/** A socket is closed once the commands refused for its rate outnumber those let through by this many. */
const maxStrikes = 100;

/** The receiving half of a socket: starts its commands in the order they came, a bounded number at a time. */
export class SocketRequests {
  readonly #socket: WebSocket;
  readonly #peer: SocketPeer;
  readonly #session: Session;
  readonly #manager: SessionManager;
  /** Holds no more than the read that was under way when the socket was paused. */
  readonly #waiting: ReadFrame[] = [];
  #inFlight = 0;
  #strikes = 0;

  constructor(socket: WebSocket, peer: SocketPeer, session: Session, manager: SessionManager) {
    this.#socket = socket;
    this.#peer = peer;
    this.#session = session;
    this.#manager = manager;
  }

  receive(data: Buffer, isBinary: boolean): void {
    if (!this.#peer.open) return;
    const frame = readFrame(data, isBinary);
    if (this.#inFlight < maxInFlight) {
      void this.#serve(frame);
    } else {
      this.#waiting.push(frame);
      this.#socket.pause();
    }
  }

  async #serve(first: ReadFrame): Promise<void> {
    this.#inFlight++;
    for (let frame: ReadFrame | undefined = first; frame && this.#peer.open; frame = this.#waiting.shift()) {
      const answer = await this.#session.dispatch(frame.command, frame.input);
      try {
        this.#reply(frame.id, answer);
      } catch (error) {
        this.#peer.close(this.#session.word(this.#manager.report(error, { command: frame.command })));
      }
    }
    this.#inFlight--;
    if (this.#socket.isPaused) this.#socket.resume();
  }

  #reply(id: RequestId | null, answer: object): void {
    if (!(answer instanceof Refusal)) {
      if (this.#strikes > 0) this.#strikes--;
      this.#peer.send(JSON.stringify({ id, data: answer }));
      return;
    }
    const error = this.#session.word(answer);
    this.#peer.send(JSON.stringify({ id, error } satisfies ReplyFrame));
    const flooding = error.code === 'rate_limited' && ++this.#strikes >= maxStrikes;
    if (flooding || error.code === 'unauthenticated') this.#peer.close(error);
  }
}
