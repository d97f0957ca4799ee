import type { Socket, SocketListeners } from './socket.ts';

/** A browser cannot set a socket's headers: it sends its cookie instead. */
export function openSocket(url: string, _headers: Record<string, string>, listeners: SocketListeners): Socket {
  const socket = new WebSocket(url);
  socket.addEventListener('open', () => listeners.opened());
  socket.addEventListener('message', ({ data }) => listeners.received(String(data)));
  socket.addEventListener('close', ({ code }) => listeners.closed(code));
  return socket;
}
