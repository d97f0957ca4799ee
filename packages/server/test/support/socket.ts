import { once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';

/** Tests read replies as a client in plain JavaScript would. */
export type Json = ReturnType<typeof JSON.parse>;

export interface TestSocket {
  readonly ws: WebSocket;
  /** Every frame received, in order. */
  readonly frames: Json[];
  /** Every push received, as `{event, data}`. */
  readonly pushes: Json[];
  /** Gives the close code. */
  readonly closed: Promise<number>;
  /** Gives the whole reply: `{id, data}` or `{id, error}`. Rejects if the socket closes first. */
  request(command: string, input?: unknown): Promise<Json>;
  /** Gives the data of the earliest such push that no call has given yet, even if it has arrived already. */
  nextPush(event: string, predicate?: (data: Json) => boolean): Promise<Json>;
  /** The same for any frame, which it gives whole. */
  nextFrame(predicate: (frame: Json) => boolean): Promise<Json>;
  close(): Promise<void>;
}

interface Waiter {
  readonly predicate: (frame: Json) => boolean;
  readonly resolve: (frame: Json) => void;
  readonly reject: (error: Error) => void;
}

/** A bare WebSocket that records what it receives. It neither reconnects nor resends. */
export async function openSocket(url: string, options: ClientOptions = {}): Promise<TestSocket> {
  const ws = new WebSocket(url.replace(/^http/, 'ws'), options);
  const frames: Json[] = [];
  const pushes: Json[] = [];
  const unclaimed: Json[] = [];
  const waiters: Waiter[] = [];
  let lastId = 0;

  ws.on('message', (data) => {
    const frame = JSON.parse(String(data));
    frames.push(frame);
    if ('event' in frame) pushes.push(frame);
    const waiter = takeFirst(waiters, ({ predicate }) => predicate(frame));
    if (waiter) waiter.resolve(frame);
    else unclaimed.push(frame);
  });
  // An error is followed by the close, which is what tests look at.
  ws.on('error', () => {});
  const closed = new Promise<number>((resolve) => ws.on('close', resolve));
  void closed.then((code) => {
    for (const { reject } of waiters.splice(0)) reject(new Error(`The socket closed with code ${code}`));
  });

  async function nextFrame(predicate: (frame: Json) => boolean): Promise<Json> {
    const frame = takeFirst(unclaimed, predicate);
    if (frame) return frame;
    if (ws.readyState === ws.CLOSED) throw new Error(`The socket closed with code ${await closed}`);
    return new Promise((resolve, reject) => waiters.push({ predicate, resolve, reject }));
  }

  await once(ws, 'open');
  return {
    ws,
    frames,
    pushes,
    closed,
    nextFrame,
    request(command, input = {}) {
      const id = ++lastId;
      ws.send(JSON.stringify({ id, command, input }));
      return nextFrame((frame) => frame.id === id);
    },
    async nextPush(event, predicate = () => true) {
      return (await nextFrame((frame) => frame.event === event && predicate(frame.data))).data;
    },
    async close() {
      ws.close();
      await closed;
    },
  };
}

function takeFirst<Item>(items: Item[], predicate: (item: Item) => boolean): Item | undefined {
  const index = items.findIndex(predicate);
  return index < 0 ? undefined : items.splice(index, 1)[0];
}
