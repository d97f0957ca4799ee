import type { WebSocket } from 'ws';

/** Well inside the minute after which proxies drop a silent connection. */
const periodMs = 20_000;

/** Pings the socket for as long as it is open, and cuts it off if it has not answered by the next ping. */
export function keepAlive(socket: WebSocket): void {
  let answered = true;

  function beat(): void {
    // A paused socket is not being read, so its pong may be waiting.
    if (!answered && !socket.isPaused) {
      socket.terminate();
      return;
    }
    answered = false;
    socket.ping();
  }

  function heard(): void {
    answered = true;
  }

  // Real time, not the game's clock: a jump in that says nothing about the network.
  const timer = setInterval(beat, periodMs);
  socket.on('pong', heard).on('message', heard);
  socket.on('close', () => clearInterval(timer));
}
