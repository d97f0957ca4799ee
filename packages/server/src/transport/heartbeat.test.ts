import { once } from 'node:events';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { keepAlive } from './heartbeat.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());

async function connect(autoPong: boolean) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong });
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  keepAlive(socket);
  return socket;
}

it('keeps a quiet socket that answers pings', async () => {
  const socket = await connect(true);
  for (let beat = 0; beat < 3; beat++) {
    vi.advanceTimersByTime(20_000);
    await once(socket, 'pong');
  }
  expect(socket.readyState).toBe(WebSocket.OPEN);
});

it('cuts off a socket that has not answered by the next ping', async () => {
  const socket = await connect(false);
  vi.advanceTimersByTime(39_999);
  expect(socket.readyState).toBe(WebSocket.OPEN);
  vi.advanceTimersByTime(1);
  expect((await once(socket, 'close'))[0]).toBe(1006);
});
