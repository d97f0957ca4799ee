import { once } from 'node:events';
import { Agent, request } from 'node:http';
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';

const open = new Set<Socket>();
let closedBytes = 0;
const agent = new Agent({ keepAlive: true });

function count(socket: Socket): void {
  if (open.has(socket)) return;
  open.add(socket);
  socket.once('close', () => {
    open.delete(socket);
    closedBytes += socket.bytesRead + socket.bytesWritten;
  });
}

/** All that the driver has sent and received over TCP. */
export function bytesOnTheWire(): number {
  return [...open].reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, closedBytes);
}

export async function connect(
  url: string,
  onFrame: (frame: Buffer, socket: WebSocket) => void,
  token?: string,
): Promise<WebSocket> {
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` };
  const socket = new WebSocket(`ws://127.0.0.1:${url}`, {
    headers,
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  socket.once('upgrade', (response) => count(response.socket));
  socket.on('message', (frame: Buffer) => onFrame(frame, socket));
  await once(socket, 'open');
  return socket;
}

export function post<Answer>(port: number, path: string, body: object, token?: string): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    const sent = request({ host: '127.0.0.1', port, path, method: 'POST', headers, agent }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => {
        text += chunk;
      });
      response.on('end', () =>
        response.statusCode === 200 ? resolve(JSON.parse(text)) : reject(new Error(`${path}: ${text}`)),
      );
    });
    sent.once('socket', count);
    // A kept connection may have been closed by its server just now.
    sent.on('error', (error) => (sent.reusedSocket ? resolve(post(port, path, body, token)) : reject(error)));
    sent.end(JSON.stringify(body));
  });
}
