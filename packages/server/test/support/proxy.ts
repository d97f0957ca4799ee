import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

interface Link {
  readonly client: Socket;
  readonly server: Socket;
  silent: boolean;
}

/** An unreliable network between a test's clients and the server that it started on loopback. */
export async function startProxy(serverUrl: string) {
  const links = new Set<Link>();
  let targetUrl = serverUrl;
  let newLinks: 'pass' | 'refuse' | 'swallow' = 'pass';
  let loss: { text: string; done: (lost: string) => void } | undefined;

  function cut(link: Link) {
    links.delete(link);
    link.client.destroy();
    link.server.destroy();
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    if (newLinks === 'refuse') return void client.destroy();
    const server = connect({ host: '127.0.0.1', port: Number(new URL(targetUrl).port), noDelay: true });
    const link = { client, server, silent: newLinks === 'swallow' };
    links.add(link);
    client.on('data', (chunk) => link.silent || server.write(chunk));
    server.on('data', (chunk) => {
      if (link.silent) return;
      if (!loss || !chunk.includes(loss.text)) return void client.write(chunk);
      cut(link);
      loss.done(String(chunk));
      loss = undefined;
    });
    for (const [side, other] of [
      [client, server],
      [server, client],
    ] as const) {
      side.on('error', () => {});
      side.on('close', () => link.silent || other.end());
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function drop() {
    for (const link of links) cut(link);
  }

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    /** How many it has carried or swallowed, and not cut. */
    connections: () => links.size,
    /** Cuts every connection. New ones pass. */
    drop,
    /** Cuts every connection, and each new one, until `restore`. */
    goOffline() {
      newLinks = 'refuse';
      drop();
    },
    /** Passes nothing either way, and tells neither end. Connections made before `restore` stay dead after it. */
    blackHole() {
      newLinks = 'swallow';
      for (const link of links) link.silent = true;
    },
    /** Leads new connections to another server on loopback. */
    leadTo(url: string) {
      targetUrl = url;
    },
    restore() {
      newLinks = 'pass';
    },
    /** Cuts the connection in place of delivering the server's next message that holds `text`, and gives what was lost. */
    loseReply(text: string) {
      return new Promise<string>((done) => {
        loss = { text, done };
      });
    },
    async close() {
      drop();
      await once(proxy.close(), 'close');
    },
  };
}
