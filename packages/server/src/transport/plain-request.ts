import { IncomingMessage } from 'node:http';

const asksToUpgrade = new WeakSet<IncomingMessage>();

/**
 * Node hands every request with an Upgrade header to the socket server, without its body. Java's client and
 * `curl --http2` offer HTTP/2 that way with each POST, so only an upgrade to a WebSocket counts as one.
 */
export class PlainRequest extends IncomingMessage {
  get upgrade(): boolean {
    return asksToUpgrade.has(this) && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(asks: boolean) {
    if (asks) asksToUpgrade.add(this);
    else asksToUpgrade.delete(this);
  }
}
