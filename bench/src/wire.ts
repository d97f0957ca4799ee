// A driver built on `ws` and `node:http` costs more than the fastest servers do, so this one writes to plain sockets.
import { createConnection, type Socket } from 'node:net';

const opcodes = { text: 1, binary: 2, close: 8, ping: 9, pong: 10 };
const mask = Buffer.from([0x5a, 0x3c, 0x96, 0xe1]);
const headEnd = '\r\n\r\n';
/** Shared, since each read is dealt with before the next. */
const readBuffer = Buffer.allocUnsafe(1 << 16);
const nothing: Buffer = Buffer.alloc(0);
const idleByPort = new Map<number, Set<HttpConnection>>();
let bytes = 0;

/** All that the driver has sent and received over TCP. */
export function bytesOnTheWire(): number {
  return bytes;
}

/** `consume` takes what it can from the start of the data, and says how many bytes that was. */
function openTcp(port: number, consume: (data: Buffer) => number): Socket {
  let rest = nothing;
  function callback(length: number): boolean {
    bytes += length;
    const read = readBuffer.subarray(0, length);
    let data = rest.length > 0 ? Buffer.concat([rest, read]) : read;
    for (let used = consume(data); used > 0; used = data.length > 0 ? consume(data) : 0) data = data.subarray(used);
    rest = data.length > 0 ? Buffer.from(data) : nothing;
    return true;
  }
  return createConnection({ host: '127.0.0.1', port, noDelay: true, onread: { buffer: readBuffer, callback } });
}

function write(socket: Socket, data: Buffer): void {
  bytes += data.length;
  socket.write(data);
}

function makeHead(line: string, port: number, token: string | undefined, headers: string[]): string {
  const authorization = token === undefined ? [] : [`authorization: Bearer ${token}`];
  return [`${line} HTTP/1.1`, `host: 127.0.0.1:${port}`, ...authorization, ...headers].join('\r\n') + headEnd;
}

function makeFrame(opcode: number, payload: Buffer): Buffer {
  const { length } = payload;
  const start = length < 126 ? 6 : 8;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = 0x80 | opcode;
  frame[1] = 0x80 | Math.min(length, 126);
  if (length >= 126) frame.writeUInt16BE(length, 2);
  mask.copy(frame, start - 4);
  for (let index = 0; index < length; index++) frame[start + index] = (payload[index] ?? 0) ^ (mask[index & 3] ?? 0);
  return frame;
}

/** Where a frame's payload starts and ends, or null if it has not all arrived. */
function findPayload(data: Buffer): [start: number, end: number] | null {
  const short = (data[1] ?? 0) & 0x7f;
  const start = short < 126 ? 2 : short === 126 ? 4 : 10;
  if (data.length < start) return null;
  const end = start + (short < 126 ? short : short === 126 ? data.readUInt16BE(2) : data.readUInt32BE(6));
  return end <= data.length ? [start, end] : null;
}

export interface WebSocket {
  /** Text goes in a text frame, and bytes in a binary one. */
  send(data: string | Buffer): void;
  close(): void;
}

/** `frame` is valid only during the call. */
export function connect(
  port: number,
  path: string,
  onFrame: (frame: Buffer, socket: WebSocket) => void,
  token?: string,
): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    let state: 'opening' | 'open' | 'closing' = 'opening';
    const socket: WebSocket = {
      send(data): void {
        const isText = typeof data === 'string';
        write(tcp, makeFrame(isText ? opcodes.text : opcodes.binary, isText ? Buffer.from(data) : data));
      },
      close(): void {
        state = 'closing';
        write(tcp, makeFrame(opcodes.close, nothing));
      },
    };

    function readHandshake(data: Buffer): number {
      const end = data.indexOf(headEnd);
      if (end === -1) return 0;
      if (!data.includes('HTTP/1.1 101')) throw new Error(`${path} was not upgraded: ${data}`);
      state = 'open';
      resolve(socket);
      return end + headEnd.length;
    }

    function readFrame(data: Buffer): number {
      const place = findPayload(data);
      if (!place) return 0;
      const [opcode, payload] = [(data[0] ?? 0) & 0x0f, data.subarray(...place)];
      if (opcode === opcodes.close) tcp.end();
      else if (state === 'open' && opcode === opcodes.ping) write(tcp, makeFrame(opcodes.pong, payload));
      else if (state === 'open') onFrame(payload, socket);
      return place[1];
    }

    const tcp = openTcp(port, (data) => (state === 'opening' ? readHandshake(data) : readFrame(data)));
    tcp.on('error', reject);
    const upgrade = ['connection: upgrade', 'upgrade: websocket', 'sec-websocket-version: 13'];
    const key = `sec-websocket-key: ${Buffer.alloc(16).toString('base64')}`;
    write(tcp, Buffer.from(makeHead(`GET ${path}`, port, token, [...upgrade, key])));
  });
}

/** Kept open for one request after another. */
class HttpConnection {
  readonly #tcp: Socket;
  #awaited: ((response: { isOk: boolean; body: string } | null) => void) | null = null;

  constructor(port: number, idle: Set<HttpConnection>) {
    this.#tcp = openTcp(port, (data) => this.#read(data));
    this.#tcp.on('error', () => {});
    this.#tcp.on('close', () => {
      idle.delete(this);
      this.#awaited?.(null);
    });
  }

  /** Null if the connection closed first. */
  exchange(request: string): Promise<{ isOk: boolean; body: string } | null> {
    write(this.#tcp, Buffer.from(request));
    return new Promise((resolve) => {
      this.#awaited = resolve;
    });
  }

  #read(data: Buffer): number {
    const start = data.indexOf(headEnd) + headEnd.length;
    if (start < headEnd.length) return 0;
    const head = data.toString('latin1', 0, start);
    const length = /content-length: (\d+)/i.exec(head)?.[1];
    const text = data.toString('utf8', start);
    if (length ? data.length < start + Number(length) : !text.endsWith(`0${headEnd}`)) return 0;
    // Chunks alternate with their sizes, and JSON holds no line break.
    const body = length ? text : text.replace(/(^|\r\n)[0-9a-f]+\r\n/gi, '');
    this.#awaited?.({ isOk: head.startsWith('HTTP/1.1 200'), body });
    return data.length;
  }
}

export async function post<Answer>(port: number, path: string, input: object, token?: string): Promise<Answer> {
  const idle = idleByPort.get(port) ?? new Set();
  idleByPort.set(port, idle);
  const [kept] = idle;
  const connection = kept ?? new HttpConnection(port, idle);
  idle.delete(connection);
  const json = JSON.stringify(input);
  const headers = ['content-type: application/json', `content-length: ${Buffer.byteLength(json)}`];
  const response = await connection.exchange(makeHead(`POST ${path}`, port, token, headers) + json);
  // A kept connection may have been closed by its server just now.
  if (!response && kept) return post(port, path, input, token);
  if (!response?.isOk) throw new Error(`${path}: ${response?.body ?? 'the connection closed'}`);
  idle.add(connection);
  return JSON.parse(response.body);
}
