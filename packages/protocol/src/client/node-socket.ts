import { WebSocket } from 'ws';
import type { Socket, SocketListeners } from './socket.ts';

export function openSocket(url: string, headers: Record<string, string>, listeners: SocketListeners): Socket {
  const socket = new WebSocket(url, { headers });
  socket.on('open', () => listeners.opened());
  socket.on('message', (data) => listeners.received(String(data)));
  socket.on('close', (code) => listeners.closed(code));
  // Every error is followed by `close`, but one that nobody listens for would end the process.
  socket.on('error', () => {});
  return {
    send: (text: string): void => socket.send(text),
    close: (): void => socket.terminate(),
  };
}
